import type { JSX } from "preact";
import { byName, listed } from "../../../../i18n/format";
import { Die } from "../../../../ui/die";
import { Likeness } from "../../parts/emblem";
import { ATTRIBUTES } from "../../rules/character/catalog";
import { bonusAt, dieAt, sidesAt, UNSKILLED } from "../../rules/character/die-steps";
import { emblemOf } from "../../rules/character/emblem";
import { profileOf } from "../../rules/character/profile";
import { rollableSkills, traitStep } from "../../rules/character/traits";
import type { Character } from "../../rules/format/character";
import { featureNames } from "../../words/feature-names";
import { itemName } from "../../words/gear/describe-item";
import { characterLine, nameOf } from "../../words/names";
import "./characters.css";
import { FactList } from "./fact-list";
import { t } from "./words";

/** Enough of a sheet to recognise a character before saving it. */
export function CharacterPreview({ character }: { character: Character }): JSX.Element {
  const profile = profileOf(character);
  const name = (id: string): string => nameOf(id, character);
  const skills = rollableSkills(profile)
    .filter((skill) => traitStep(profile, skill) !== UNSKILLED)
    .sort(byName(name))
    .map((skill) => `${name(skill)}\u00a0${dieAt(traitStep(profile, skill))}`);
  const rows: [string, string[]][] = [
    [t.skills, skills],
    [t.edges, featureNames(profile, "edge")],
    [t.hindrances, featureNames(profile, "hindrance")],
    [t.gear, character.gear.map(itemName)],
  ];
  return (
    <>
      <div class="cluster">
        <Likeness portrait={character.portrait} emblem={emblemOf(character)} />
        <p class="muted grow">{characterLine(profile)}</p>
      </div>
      <div class="card preview-attributes">
        {ATTRIBUTES.map(({ id }) => {
          const step = traitStep(profile, id);
          return (
            <div key={id}>
              <Die sides={sidesAt(step)} face={bonusAt(step) ? dieAt(step).slice(1) : undefined} label={dieAt(step)} />
              <small>{name(id)}</small>
            </div>
          );
        })}
      </div>
      <FactList facts={rows} join={listed} />
    </>
  );
}
