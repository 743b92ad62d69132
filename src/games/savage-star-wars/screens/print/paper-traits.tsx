import type { JSX } from "preact";
import { totalOf } from "../../../../chance/lines";
import { byName, number, signed } from "../../../../i18n/format";
import { specialisations } from "../../data/rules/creation.yaml";
import { unskilled } from "../../data/rules/dice.yaml";
import { cutOff, dissonance } from "../../data/rules/force.yaml";
import { fatigue } from "../../data/rules/harm.yaml";
import { ATTRIBUTES, findEntry } from "../../rules/character/catalog";
import { dieAt, UNSKILLED } from "../../rules/character/die-steps";
import { capability, type Profile } from "../../rules/character/profile";
import { dodgeLines, paceLines, parryLines, runningDie, sizeLines, woundLimit } from "../../rules/character/stats";
import { ownedSpecialisations, rollableSkills, traitStep } from "../../rules/character/traits";
import type { Character } from "../../rules/format/character";
import { SHAKEN } from "../../rules/harm/conditions";
import { planTrait } from "../../rules/rolls/plan";
import type { TraitRequest } from "../../rules/rolls/request";
import { POINTS } from "../../rules/tokens/points";
import { nameOf, specialisationName } from "../names";
import { toughnessText } from "../sheet/derived-stats";
import { t as sheet } from "../sheet/messages";
import { tableOptions } from "../table-options";
import { pointName } from "../tokens/point-name";
import { words } from "../words";
import { t } from "./messages";
import { Boxes, Part } from "./parts";

const withModifier = (dice: string, modifier: number): string => dice + (modifier ? signed(modifier) : "");

/** The die, with the modifiers that always apply. */
export function rollText(profile: Profile, request: TraitRequest): string {
  const { pool, modifier } = planTrait({ profile, options: tableOptions.value }, request);
  return withModifier(`d${pool.sides}`, modifier);
}

function Cells({ cells }: { cells: string[][] }): JSX.Element {
  return (
    <dl>
      {cells.map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

export function Figures({ profile }: { profile: Profile }): JSX.Element {
  const running = runningDie(profile);
  return (
    <>
      <Cells cells={ATTRIBUTES.map(({ id }) => [nameOf(id), dieAt(traitStep(profile, id))])} />
      <Cells
        cells={[
          [sheet.parry, number(totalOf(parryLines(profile)))],
          [sheet.dodge, number(totalOf(dodgeLines(profile)))],
          [sheet.toughness, toughnessText(profile)],
          [sheet.pace, number(totalOf(paceLines(profile)))],
          [t.running, withModifier(`d${running.sides}`, totalOf(running.lines))],
          [t.size, signed(totalOf(sizeLines(profile)))],
        ]}
      />
    </>
  );
}

/** `character` is as it stands now, so that play can carry on from the paper. */
export function Tracks({ profile, character }: { profile: Profile; character: Character }): JSX.Element {
  const points = [
    ...POINTS.map(({ id }) => [pointName(id), character.points[id]]),
    [t.legend, character.tokens.yellow],
  ];
  return (
    <div class="tracks">
      <p>
        <Boxes label={words.wounds} count={woundLimit(profile)} ticked={character.wounds} />
        <Boxes label={words.fatigue} count={fatigue.limit} ticked={character.fatigue} />
        <Boxes
          label={nameOf(SHAKEN)}
          count={1}
          ticked={character.conditions.filter(({ id }) => id === SHAKEN).length}
        />
        {capability(profile, "force") && (
          <Boxes label={nameOf(dissonance.id)} count={cutOff.at} ticked={Math.min(character.dissonance, cutOff.at)} />
        )}
      </p>
      <p>
        <b>{t.points}</b>
        {points.map(([name, held]) => (
          <span key={name} class="boxes">
            {name} <span class="box wide">{held}</span>
          </span>
        ))}
      </p>
    </div>
  );
}

export function Skills({ profile }: { profile: Profile }): JSX.Element {
  const skills = rollableSkills(profile)
    .filter((id) => traitStep(profile, id) !== UNSKILLED)
    .sort(byName((id) => nameOf(id)));
  return (
    <Part title={sheet.skills}>
      <ul class="ruled">
        {skills.map((id) => (
          <li key={id}>
            <span>
              <b>{nameOf(id)}</b>
              {findEntry(id)?.specialised && "° "}
              {ownedSpecialisations(profile, id)
                .map((owned) => specialisationName(id, owned))
                .join(", ")}
            </span>
            <b>{rollText(profile, { kind: "trait", trait: id })}</b>
          </li>
        ))}
      </ul>
      <small>
        {t.included} {t.others(withModifier(`d${unskilled.sides}`, unskilled.modifier))}{" "}
        {t.otherSpecialisations(signed(specialisations.penalty))}
      </small>
    </Part>
  );
}
