import { fatigue as draining } from "../../data/power-options.yaml";
import { grappling } from "../../data/rules/close-combat.yaml";
import { support, tests } from "../../data/rules/dice.yaml";
import { suppressiveFire } from "../../data/rules/shooting.yaml";
import type { Effect } from "../../data/schema/effect";
import { findEntry } from "../character/catalog";
import { SHAKEN } from "../character/conditions";
import type { Feature } from "../character/features";
import { capability, profileOf, type Profile } from "../character/profile";
import { supportBonus } from "../combat/named-rolls";
import type { Activation } from "../force/activation";
import { durationOf } from "../force/active-powers";
import {
  areaOf,
  castResult,
  cureOf,
  resistanceTo,
  targetEffects,
  THIS_ROUND_AND_NEXT,
  type Casting,
} from "../force/casting";
import { dealsDamage } from "../force/forms";
import { CONFERRING_EDGES } from "../force/gifts";
import type { Consequence, Question } from "../format/asks";
import type { Character } from "../format/character";
import type { Body } from "../format/messages";
import { MOST_DAMAGE } from "../format/play";
import type { Defences, Target } from "../format/summary";
import { healedBy } from "../harm/healing";
import type { OpenRoll } from "../open-rolls/open-roll";
import { aimedAt, suffers } from "../rolls/against";
import { landingsOf, verdictOf, type Landing, type Score } from "../rolls/verdict";
import { A_POWER } from "./answers";
import { isImmune } from "./arrival";

export interface Outgoing {
  target: Target;
  body: Body;
}

/** What the winner of a Test may leave the foe. */
export const TEST_CONDITIONS = ["condition/distracted", "condition/vulnerable"];

const EVERYONE = 99;

export type Side = "foes" | "friends";

/** Whom a roll can be aimed at, and how many of them. Nothing, for a roll that concerns nobody else. */
export function aimOf({
  intent,
  thrown,
}: Pick<OpenRoll, "intent" | "thrown">): { side: Side; most: number } | undefined {
  if (!thrown || thrown.request.technique?.kind === "break") return undefined;
  const { request } = thrown;
  switch (intent.kind) {
    case "attack":
      return {
        side: "foes",
        most: request.kind === "trait" && request.covers ? EVERYONE : verdictOf(thrown).results.length,
      };
    case "damage":
    case "test":
      return { side: "foes", most: 1 };
    case "manoeuvre":
      return intent.manoeuvre === "grapple" ? { side: "foes", most: 1 } : undefined;
    case "support":
      return { side: "friends", most: 1 };
    case "heal":
      return intent.self ? undefined : { side: "friends", most: 1 };
    case "activate":
      return aimOfPower(intent.activation.casting);
    default:
      return undefined;
  }
}

export function aimOfPower(casting: Casting): { side: Side; most: number } | undefined {
  const { form, extraTargets } = casting;
  if (form.range === "self") return undefined;
  return { side: form.hostile ? "foes" : "friends", most: areaOf(casting).length > 0 ? EVERYONE : 1 + extraTargets };
}

/** A power that harms goes to the caster's foes, as many as it can reach. */
export const castAt = (plan: Activation, foes: Target[] = []): Activation =>
  plan.casting.form.hostile
    ? { ...plan, request: aimedAt(plan.request, foes.slice(0, aimOfPower(plan.casting)?.most ?? 0)) }
    : plan;

const effect = (source: string, args: { effect?: Consequence; question?: Question }): Body => ({
  kind: "effect",
  args: { source, ...args },
});

function powerOn(profile: Profile, roll: OpenRoll<"activate">, score: Score, trait?: string): Body | undefined {
  const { power, casting: cast } = roll.intent.activation;
  const casting = { ...cast, trait: cast.trait ?? trait };
  const { form } = casting;
  const source = power.preset ?? A_POWER;
  const time = durationOf(profile, form);
  const tires = casting.options.some(({ id }) => id === draining.id) && { tires: draining.levels };
  const consequence = (raised: boolean): Consequence => {
    const { inflicts, hurls } = castResult(casting, raised);
    const effects = targetEffects(casting, raised);
    const ending = time ? { sustainedBy: roll.id } : !form.until && { roundsLeft: THIS_ROUND_AND_NEXT };
    const lasts = effects.length > 0 || (time && !inflicts && !form.forCaster);
    const lasting = {
      ...(power.preset && { source }),
      ...(form.name && { form: form.id }),
      name: power.name,
      effects,
      ...ending,
    };
    return {
      ...cureOf(casting, raised),
      ...tires,
      ...(inflicts && { inflicts }),
      ...(hurls && { hurls }),
      ...(lasts && { lasting }),
    };
  };
  const raised = score.raises > 0;
  const resistance = resistanceTo(casting, score);
  if (!resistance || resistance.by === "escape") {
    return Object.keys(consequence(raised)).length > 0 ? effect(source, { effect: consequence(raised) }) : undefined;
  }
  const { modifier } = resistance;
  const { frightens } = castResult(casting, raised);
  if (frightens !== undefined)
    return effect(source, { question: { kind: "fear", source, modifier, worse: frightens } });
  const question = { kind: "resist", source, modifier, trait: resistance.trait, against: A_POWER } as const;
  if (resistance.by === "opposed") {
    return effect(source, {
      question: { ...question, total: score.total, effect: consequence(false), raised: consequence(true) },
    });
  }
  const { inflicts, ...rest } = consequence(raised);
  return form.resisted?.partly
    ? effect(source, { effect: { inflicts }, question: { ...question, effect: rest } })
    : effect(source, { question: { ...question, effect: consequence(raised) } });
}

function grappleOn(target: Target, { total }: Score): Body {
  const [success, raise] = grappling.holds.map((row) => ({
    inflicts: [suffers(target, "condition/entangled") ? row.entangled : row.free],
  }));
  const source = grappling.id;
  return effect(source, {
    question: {
      kind: "resist",
      source,
      trait: "skill/athletics",
      against: source,
      total,
      effect: success ?? {},
      raised: raise,
    },
  });
}

function testOn(skill: string, { total }: Score, choice = ""): Body {
  const inflicts = TEST_CONDITIONS.includes(choice) ? [choice] : TEST_CONDITIONS.slice(0, 1);
  const question = {
    kind: "resist",
    source: tests.id,
    trait: findEntry(skill)?.attribute ?? skill,
    against: skill,
    total,
  } as const;
  return effect(tests.id, {
    question: { ...question, effect: { inflicts }, raised: { inflicts: [...inflicts, SHAKEN] } },
  });
}

function bodyFor(
  profile: Profile,
  roll: OpenRoll,
  { score, target }: Required<Landing>,
  choice?: string,
): Body | undefined {
  const { intent, thrown } = roll;
  const succeeds = score.outcome === "success";
  switch (intent.kind) {
    case "damage":
      return {
        kind: "hit",
        args: { damage: Math.min(score.total, MOST_DAMAGE), armourPiercing: intent.weapon.weapon.armourPiercing },
      };
    case "attack":
      return succeeds && thrown?.request.technique?.kind === "suppress"
        ? effect(suppressiveFire.id, { effect: { inflicts: TEST_CONDITIONS.slice(0, 1) } })
        : undefined;
    case "test":
      return succeeds ? testOn(thrown?.request.trait ?? "", score, choice) : undefined;
    case "manoeuvre":
      return succeeds ? grappleOn(target, score) : undefined;
    case "support": {
      const add = supportBonus(score);
      const effects: Effect[] = [{ type: "roll", on: ["any"], unless: ["no-action"], add }];
      return add
        ? effect(support.id, { effect: { lasting: { source: support.id, name: "", effects, once: true } } })
        : undefined;
    }
    case "heal": {
      const heals = healedBy(intent, score);
      return heals ? effect(intent.care, { effect: { heals, recentOnly: true } }) : undefined;
    }
    case "activate":
      return succeeds && !dealsDamage(intent.activation.casting.form)
        ? powerOn(profile, { ...roll, intent }, score, choice)
        : undefined;
    default:
      return undefined;
  }
}

function meantFor(actor: Character, roll: OpenRoll, choice?: string): Outgoing[] {
  if (!roll.thrown?.request.against || !aimOf(roll)) return [];
  return landingsOf(roll.thrown, verdictOf(roll.thrown)).flatMap(({ target, ...landing }) => {
    const body = target && bodyFor(profileOf(actor), roll, { ...landing, target }, choice);
    return body ? { target, body } : [];
  });
}

const isLostOn = ({ target, body }: Outgoing): boolean =>
  body.kind === "effect" && isImmune(target, body.args.question);

/** What a roll would send to its targets. `choice` is the condition of a Test, or the trait that a power lowers. */
export const messagesOf = (actor: Character, roll: OpenRoll, choice?: string): Outgoing[] =>
  meantFor(actor, roll, choice).filter((one) => !isLostOn(one));

export const immuneTo = (actor: Character, roll: OpenRoll): Target[] =>
  meantFor(actor, roll).flatMap((one) => (isLostOn(one) ? one.target : []));

/** The Leadership Edges that give something to those who are led. */
export const leadershipOf = ({ features }: Profile): string[] =>
  CONFERRING_EDGES.filter((edge) => features.some(({ id }) => id === edge));

export const mayBeLed = (leader: Profile, { extra }: Defences): boolean =>
  !!extra || !!capability(leader, "leads-wild-cards");

/** The figure that a stat block writes after "Fear". */
export const fearModifier = ({ detail }: Feature): number =>
  Math.max(-99, Math.min(Number(/[-+]\d+/.exec(detail?.en.replace(/[−–]\s*/, "-") ?? "")?.[0] ?? 0), 99));
