import { grappling } from "../../data/rules/close-combat.yaml";
import { support, tests } from "../../data/rules/dice.yaml";
import { suppressiveFire } from "../../data/rules/shooting.yaml";
import type { Effect } from "../../data/schema/effect";
import { findEntry } from "../character/catalog";
import { SHAKEN } from "../character/conditions";
import { profileOf, type Profile } from "../character/profile";
import { supportBonus } from "../combat/named-rolls";
import { stunHits } from "../combat/stun";
import { dealsDamage } from "../force/forms";
import type { Character } from "../format/character";
import type { Body } from "../format/messages";
import { MOST_DAMAGE } from "../format/play";
import type { Target } from "../format/summary";
import { blowOnTarget, resolveDamage } from "../harm/damage";
import { healedBy } from "../harm/healing";
import { BLEEDING_OUT } from "../harm/incapacitation";
import type { OpenRoll } from "../open-rolls/open-roll";
import { suffers } from "../rolls/against";
import { landingsOf, verdictOf, type Landing, type Score } from "../rolls/verdict";
import { aimOf } from "./aims";
import { A_POWER } from "./answers";
import { isImmune } from "./arrival";
import { effectMessage, powerOn } from "./power-messages";

export interface Outgoing {
  target: Target;
  body: Body;
}

/** What the winner of a Test may leave the foe. */
export const TEST_CONDITIONS = ["condition/distracted", "condition/vulnerable"];

function grappleOn(target: Target, { total }: Score): Body {
  const [success, raise] = grappling.holds.map((row) => ({
    inflicts: [suffers(target, "condition/entangled") ? row.entangled : row.free],
  }));
  const source = grappling.id;
  return effectMessage(source, {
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
  return effectMessage(tests.id, {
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
        args: {
          damage: Math.min(score.total, MOST_DAMAGE),
          armourPiercing: intent.weapon.weapon.armourPiercing,
          ...(thrown?.request.switches?.["non-lethal"] && { nonLethal: true }),
          ...(intent.weapon.weapon.heavy && { heavy: true }),
        },
      };
    case "attack":
      return succeeds && thrown?.request.technique?.kind === "suppress"
        ? effectMessage(suppressiveFire.id, { effect: { inflicts: TEST_CONDITIONS.slice(0, 1) } })
        : undefined;
    case "test":
      return succeeds ? testOn(thrown?.request.trait ?? "", score, choice) : undefined;
    case "manoeuvre":
      return succeeds ? grappleOn(target, score) : undefined;
    case "support": {
      const add = supportBonus(score);
      const effects: Effect[] = [{ type: "roll", on: ["any"], unless: ["no-action"], add }];
      return add
        ? effectMessage(support.id, { effect: { lasting: { source: support.id, name: "", effects, once: true } } })
        : undefined;
    }
    case "stabilise":
      return succeeds ? effectMessage(BLEEDING_OUT, { effect: { ends: [BLEEDING_OUT] } }) : undefined;
    case "heal": {
      const heals = healedBy(intent, score);
      // One that heals nothing has still taken the patient's time.
      return effectMessage(intent.care, heals ? { effect: { heals, recentOnly: true } } : {});
    }
    case "activate":
      return succeeds && !dealsDamage(intent.activation.casting.form)
        ? powerOn(profile, { ...roll, intent }, score, choice)
        : undefined;
    default:
      return undefined;
  }
}

/** A power's options reach only a target that its damage affects. */
function riderOn({ intent }: OpenRoll, target: Target, { total }: Score): Body[] {
  if (intent.kind !== "damage" || !intent.rider) return [];
  const blow = blowOnTarget(target, total, intent.weapon.weapon.armourPiercing);
  return !blow || resolveDamage(blow).shaken
    ? [effectMessage(intent.power?.preset ?? A_POWER, { effect: intent.rider })]
    : [];
}

const comesTooLate = (body: Body, { pastTreatment }: Target): boolean =>
  !!pastTreatment && body.kind === "effect" && !!body.args.effect?.recentOnly;

/** Care for Wounds that are all too old is warned of, so whoever sends it has overruled the delay. */
const overruled = (body: Body, target: Target): Body =>
  body.kind === "effect" && comesTooLate(body, target)
    ? { ...body, args: { ...body.args, effect: { ...body.args.effect, recentOnly: false } } }
    : body;

function stunsOf({ intent, thrown }: OpenRoll): Outgoing[] {
  if (intent.kind !== "attack" || !thrown) return [];
  return stunHits(intent.weapon.weapon, thrown).flatMap(({ target, question }) =>
    target ? { target, body: effectMessage(question.source, { question }) } : [],
  );
}

function meantFor(actor: Character, roll: OpenRoll, choice?: string): Outgoing[] {
  if (!roll.thrown?.request.against || !aimOf(roll)) return [];
  const landed = landingsOf(roll.thrown, verdictOf(roll.thrown)).flatMap(({ target, ...landing }) => {
    const body = target && bodyFor(profileOf(actor), roll, { ...landing, target }, choice);
    return target && body ? [body, ...riderOn(roll, target, landing.score)].map((one) => ({ target, body: one })) : [];
  });
  return [...landed, ...stunsOf(roll)];
}

const isLostOn = ({ target, body }: Outgoing): boolean =>
  body.kind === "effect" && isImmune(target, body.args.question);

const slidesOff = ({ target, body }: Outgoing): boolean => !!target.hull && body.kind !== "hit";

/** The vehicles among its targets, if all that it would do is lost on them. */
export const unmovedBy = (actor: Character, roll: OpenRoll): Target[] =>
  roll.intent.kind === "damage" ? [] : meantFor(actor, roll).flatMap((one) => (slidesOff(one) ? one.target : []));

/** What a roll would send to its targets. `choice` is the condition of a Test, or the trait that a power lowers. */
export const messagesOf = (actor: Character, roll: OpenRoll, choice?: string): Outgoing[] =>
  meantFor(actor, roll, choice).flatMap((one) =>
    isLostOn(one) || slidesOff(one) ? [] : { ...one, body: overruled(one.body, one.target) },
  );

export const isTooLate = (actor: Character, roll: OpenRoll): boolean =>
  meantFor(actor, roll).some(({ body, target }) => comesTooLate(body, target));

/** It would heal someone whose Incapacitation roll is still to be made. */
export const isTooSoon = (actor: Character, roll: OpenRoll): boolean =>
  meantFor(actor, roll).some(
    ({ body, target }) => target.owesRoll && body.kind === "effect" && (body.args.effect?.heals ?? 0) > 0,
  );

/** Whom a roll would reach, once each. */
export const reachedBy = (actor: Character, roll: OpenRoll): Target[] => [
  ...new Set(messagesOf(actor, roll).map(({ target }) => target)),
];

export const immuneTo = (actor: Character, roll: OpenRoll): Target[] =>
  meantFor(actor, roll).flatMap((one) => (isLostOn(one) ? one.target : []));
