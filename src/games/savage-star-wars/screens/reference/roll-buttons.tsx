import type { JSX } from "preact";
import acquisition from "virtual:savage-star-wars/acquisition";
import { local } from "../../../../i18n/language";
import { Notice, RuleLink } from "../../../../ui/layout";
import { fatigue } from "../../data/rules/harm.yaml";
import type { Acquisition } from "../../data/schema/entry";
import { findCircumstance, kindOf } from "../../rules/character/catalog";
import { mayRoll, subjectOf } from "../../rules/character/traits";
import { RESIST_FATIGUE, settleFatigueRoll } from "../../rules/harm/fatigue";
import type { TraitRequest } from "../../rules/rolls/request";
import { withSwitch } from "../../rules/rolls/switches";
import { activeProfile } from "../active-character";
import { subjectName } from "../names";
import type { RollSetup, SessionProps } from "../roll/session";
import { startRoll } from "../roll/start-roll";
import { shownPart } from "../sheet/shown-part";
import { t } from "./messages";

type RuleRoll = NonNullable<Acquisition["rolls"]>[number];

/** What follows from these depends on the character's state, which only the sheet asks about. */
const APPLIED_ON_THE_SHEET = ["soak", "unshake", "unstun", "bleeding-out", "incapacitation", "natural-healing", "fear"];

/** One of a group stays a switch, so that the player can move to another. */
function requestOf({ trait, circumstances = [] }: RuleRoll): TraitRequest {
  const purposes = circumstances.filter((id) => findCircumstance(id)?.scope === "purpose");
  const request: TraitRequest = { kind: "trait", ...subjectOf(trait), purposes: purposes.length > 0 ? [] : undefined };
  return circumstances.reduce(
    (current, id) =>
      purposes.includes(id) && !findCircumstance(id)?.group
        ? { ...current, purposes: [...(current.purposes ?? []), id] }
        : withSwitch(current, id, true),
    request,
  );
}

const Tired = ({ verdict: { best } }: SessionProps): JSX.Element | null =>
  best.outcome === "success" ? null : (
    <Notice tone="warning">
      <RuleLink id={fatigue.id}>{t.tired}</RuleLink>
    </Notice>
  );

const NotApplied = (): JSX.Element => (
  <Notice>
    {t.notApplied}
    <a class="button" href="#/sheet" onClick={() => (shownPart.value = "combat")}>
      {t.toCombat}
    </a>
  </Notice>
);

function consequencesOf({ circumstances = [] }: RuleRoll): Partial<RollSetup> {
  if (circumstances.includes(RESIST_FATIGUE)) return { settle: settleFatigueRoll, Consequences: Tired };
  return circumstances.some((id) => APPLIED_ON_THE_SHEET.includes(id)) ? { Consequences: NotApplied } : {};
}

const makeRuleRoll = (roll: RuleRoll): void =>
  startRoll({ request: requestOf(roll), title: () => titleOf(roll), ...consequencesOf(roll) });

function titleOf({ trait, name }: RuleRoll): string {
  const subject = subjectName(subjectOf(trait));
  return name ? `${local(name)} (${subject})` : subject;
}

export function RollButtons({ id }: { id: string }): JSX.Element | null {
  const isTrait = ["attribute", "skill"].includes(kindOf(id));
  const rolls = acquisition[id]?.rolls ?? (isTrait ? [{ trait: id }] : []);
  const profile = activeProfile.value;
  if (rolls.length === 0) return null;
  if (!profile) {
    return (
      <a class="button" href="#/sheet">
        {t.needsCharacter}
      </a>
    );
  }
  return (
    <>
      {rolls
        .filter(({ trait }) => mayRoll(profile, subjectOf(trait).trait))
        .map((roll) => (
          <button type="button" class="button primary" onClick={() => makeRuleRoll(roll)}>
            {t.roll(titleOf(roll))}
          </button>
        ))}
    </>
  );
}
