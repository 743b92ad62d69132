import type { JSX } from "preact";
import acquisition from "virtual:savage-star-wars/acquisition";
import { local } from "../../../../i18n/language";
import type { Acquisition } from "../../data/schema/entry";
import { findCircumstance, kindOf } from "../../rules/character/catalog";
import { mayRoll, subjectOf } from "../../rules/character/traits";
import type { TraitRequest } from "../../rules/rolls/request";
import { activeProfile } from "../active-character";
import { subjectName } from "../names";
import { startRoll } from "../roll/start-roll";
import { t } from "./messages";

type RuleRoll = NonNullable<Acquisition["rolls"]>[number];

function requestOf({ trait, circumstances = [] }: RuleRoll): TraitRequest {
  const purposes = circumstances.filter((id) => findCircumstance(id)?.scope === "purpose");
  const switches = circumstances.filter((id) => !purposes.includes(id)).map((id) => [id, true]);
  return {
    kind: "trait",
    ...subjectOf(trait),
    purposes: purposes.length > 0 ? purposes : undefined,
    switches: Object.fromEntries(switches),
  };
}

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
          <button
            type="button"
            class="button primary"
            onClick={() => startRoll({ request: requestOf(roll), title: () => titleOf(roll) })}
          >
            {t.roll(titleOf(roll))}
          </button>
        ))}
    </>
  );
}
