import { fatigue as draining } from "../../data/power-options.yaml";
import type { Profile } from "../character/profile";
import { durationOf } from "../force/active-powers";
import { castResult, cureOf, resistanceTo, targetEffects, THIS_ROUND_AND_NEXT, type Casting } from "../force/casting";
import type { Consequence, Question } from "../format/asks";
import type { Power } from "../format/force";
import type { Body } from "../format/messages";
import type { OpenRoll } from "../open-rolls/open-roll";
import type { Score } from "../rolls/verdict";
import { A_POWER } from "./answers";
export const effectMessage = (source: string, args: { effect?: Consequence; question?: Question }): Body => ({
  kind: "effect",
  args: { source, ...args },
});

const tiring = ({ options }: Casting): Consequence =>
  options.some(({ id }) => id === draining.id) ? { tires: draining.levels } : {};

/** What the options of a power that harms add to its damage, if anything. */
export function riderOf({ preset, name }: Power, casting: Casting): Consequence | undefined {
  const effects = targetEffects(casting, false);
  const lasting = { ...(preset && { source: preset }), name, effects, roundsLeft: THIS_ROUND_AND_NEXT };
  const rider = { ...tiring(casting), ...(effects.length > 0 && { lasting }) };
  return Object.keys(rider).length > 0 ? rider : undefined;
}

export function powerOn(profile: Profile, roll: OpenRoll<"activate">, score: Score, trait?: string): Body | undefined {
  const { power, casting: cast } = roll.intent.activation;
  const casting = { ...cast, trait: cast.trait ?? trait };
  const { form } = casting;
  const source = power.preset ?? A_POWER;
  const time = durationOf(profile, form);
  const resistance = resistanceTo(casting, score);
  const consequence = (raised: boolean): Consequence => {
    const { inflicts, hurls } = castResult(casting, raised);
    const effects = targetEffects(casting, raised);
    const escape = resistance?.by === "escape" && {
      escape: { trait: resistance.trait, modifier: resistance.modifier },
    };
    const ending = time ? { sustainedBy: roll.id } : !form.until && { roundsLeft: THIS_ROUND_AND_NEXT };
    const lasts = effects.length > 0 || (time && !inflicts && !form.forCaster);
    const lasting = {
      ...(power.preset && { source }),
      ...(form.name && { form: form.id }),
      name: power.name,
      effects,
      ...ending,
      ...escape,
    };
    return {
      ...cureOf(casting, raised),
      ...tiring(casting),
      ...(inflicts && { inflicts }),
      ...(hurls && { hurls }),
      ...(lasts && { lasting }),
    };
  };
  const raised = score.raises > 0;
  if (!resistance || resistance.by === "escape") {
    return Object.keys(consequence(raised)).length > 0
      ? effectMessage(source, { effect: consequence(raised) })
      : undefined;
  }
  const { modifier } = resistance;
  const { frightens } = castResult(casting, raised);
  if (frightens !== undefined)
    return effectMessage(source, {
      question: { kind: "fear", source, modifier, worse: frightens, effect: riderOf(power, casting) },
    });
  const question = { kind: "resist", source, modifier, trait: resistance.trait, against: A_POWER } as const;
  if (resistance.by === "opposed") {
    return effectMessage(source, {
      question: { ...question, total: score.total, effect: consequence(false), raised: consequence(true) },
    });
  }
  const { inflicts, ...rest } = consequence(raised);
  return form.resisted?.partly
    ? effectMessage(source, { effect: { inflicts }, question: { ...question, effect: rest } })
    : effectMessage(source, { question: { ...question, effect: consequence(raised) } });
}
