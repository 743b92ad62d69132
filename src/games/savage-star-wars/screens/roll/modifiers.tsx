import { Ellipsis } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { signed } from "../../../../i18n/format";
import { local } from "../../../../i18n/language";
import { Chip, type Option } from "../../../../ui/choices";
import { Select } from "../../../../ui/fields";
import { specialisations as specialisationRule } from "../../data/rules/creation.yaml";
import { dispatch } from "../../dispatch/dispatch";
import { useSeat } from "../../dispatch/seat-keys";
import type { DiceProps } from "../../parts/roll-view";
import { findEntry, specialisationsOf } from "../../rules/character/catalog";
import { saidToLack } from "../../rules/character/on-paper";
import { profileOf, type Profile } from "../../rules/character/profile";
import { ownedSpecialisations, type Subject } from "../../rules/character/traits";
import { isOfPower } from "../../rules/force/power-damage";
import { supportSince } from "../../rules/force/received";
import type { Character } from "../../rules/format/character";
import { isWeaponSkill } from "../../rules/gear/weapons";
import type { Intent } from "../../rules/open-rolls/open-roll";
import { asItStood } from "../../rules/rolls/standing";
import {
  countsAsSpecialised,
  specialisationsThatMatter,
  switchesFor,
  type RollSwitch,
} from "../../rules/rolls/switches";
import { nameOf, OTHER_SPECIALISATION, specialisationName } from "../../words/names";
import { LimitSelect } from "./limit-select";
import { OtherHands, OtherHandsChips } from "./other-hands";
import { t } from "./words";

/** Common enough to deserve a place outside "more", in a fight or on an attack. */
const AT_HAND = ["wild-attack", "two-actions"];

/** Seldom helped or opposed, so those two chips wait under "more". */
const MADE_ALONE: Intent["kind"][] = [
  "soak",
  "vehicle-soak",
  "incapacitation",
  "bleeding-out",
  "unshake",
  "unstun",
  "fear",
  "rage",
  "black-test",
  "meditate",
];

interface SwitchChipProps {
  offered: RollSwitch;
  onChange: (id: string, on: boolean) => void;
}

export function SwitchChip({ offered: { circumstance, on, sources, add }, onChange }: SwitchChipProps): JSX.Element {
  const name = local(circumstance.name);
  const features = sources.map((id) => nameOf(id)).filter((feature) => feature !== name);
  return (
    <Chip pressed={on} onChange={(pressed) => onChange(circumstance.id, pressed)}>
      <span>
        {name} {add !== 0 && <b>{signed(add)}</b>}
        {features.length > 0 && <small>{features.join(", ")}</small>}
      </span>
    </Chip>
  );
}

function specialisationOptions(profile: Profile, skill: string): Option<string | undefined>[] {
  const owned = ownedSpecialisations(profile, skill);
  const listed = specialisationsOf(skill, profile.character).map(({ id }) => id);
  if (listed.length === 0) return [];
  const specialised = findEntry(skill)?.specialised;
  const options = [...new Set([...owned, ...listed, ...(specialised ? [OTHER_SPECIALISATION] : [])])].map((value) => {
    const name = specialisationName(skill, value);
    return { value, label: specialised && !countsAsSpecialised(profile, skill, value) ? t.notOwned(name) : name };
  });
  return specialised && owned.length > 0 ? options : [{ value: undefined, label: t.general }, ...options];
}

/** The app does not know the specialisations of a paper sheet, so its player names those that they lack. */
function LackChip({
  actor,
  roll,
  subject: { trait = "", specialisation },
}: {
  actor: Character;
  roll: string;
  subject: Partial<Subject>;
}): JSX.Element | null {
  const seat = useSeat();
  if (!specialisation || !findEntry(trait)?.specialised || !actor.skills[trait]?.die) return null;
  return (
    <Chip
      pressed={saidToLack(actor, trait, specialisation)}
      onChange={(on) => dispatch(seat, "lack-specialisation", { roll, on })}
    >
      <span>
        {t.notMine} <b>{signed(specialisationRule.penalty)}</b>
      </span>
    </Chip>
  );
}

/** Everything that can be changed after the dice have fallen. */
export function Modifiers({
  actor,
  roll: { id: roll, intent },
  thrown: { request, standing },
}: DiceProps): JSX.Element {
  const seat = useSeat();
  const [expanded, setExpanded] = useState(false);
  const nudge = (by: number): void => dispatch(seat, "nudge", { roll, by });
  const specialise = (chosen?: string): void =>
    dispatch(seat, "revise", { roll, changes: { specialisation: chosen ?? null } });
  const profile = profileOf(asItStood(actor, standing));
  const isViolent = !!actor.fight || !!request.purposes?.includes("attack") || isWeaponSkill(request.trait);
  const isTalk = !isViolent && !!findEntry(request.trait ?? "")?.social;
  // The switches that anybody has are those of a fight: its turn, its light and its targets.
  const switches = switchesFor(profile, request).filter(
    ({ circumstance: { scope, declaredBy }, on }) => !isTalk || on || scope === "purpose" || !declaredBy.universal,
  );
  const atHand = ({ circumstance: { id, scope }, on, sources }: RollSwitch): boolean =>
    (sources.length > 0 && scope !== "stance") || (isViolent && AT_HAND.includes(id)) || (on && !expanded);
  const others = switches.filter((offered) => !atHand(offered));
  const chip = (offered: RollSwitch): JSX.Element => (
    <SwitchChip
      key={offered.circumstance.id}
      offered={offered}
      onChange={(id, on) => dispatch(seat, "switch-roll", { roll, id, on })}
    />
  );

  const isOpen = request.kind === "trait" && !!request.anySpecialisation;
  const skill = request.kind === "trait" && (isOpen || !request.purposes) ? request.trait : undefined;
  const owned = skill && isOpen ? ownedSpecialisations(profile, skill) : [];
  const specialisations = skill ? specialisationOptions(profile, skill) : [];
  const specialities = skill && !findEntry(skill)?.specialised ? specialisationsThatMatter(profile, skill) : [];
  const isAlone =
    request.kind === "trait" && MADE_ALONE.includes(intent.kind) && request.support === undefined && !request.opposed;
  return (
    <>
      {owned.length > 1 && (
        <div class="chips roll-switches" role="group" aria-label={t.specialisation}>
          {owned.map((id) => (
            <Chip key={id} pressed={request.specialisation === id} onChange={() => specialise(id)}>
              {specialisationName(skill ?? "", id)}
            </Chip>
          ))}
        </div>
      )}
      <div class="chips roll-switches">
        <button class="chip" aria-label={t.minus} data-repeats onClick={() => nudge(-1)}>
          −1
        </button>
        <button class="chip" aria-label={t.plus} data-repeats onClick={() => nudge(1)}>
          +1
        </button>
        {request.kind === "damage" && intent.kind !== "hazard" && !isOfPower(request) && (
          <Chip pressed={!!request.raise} onChange={(raise) => dispatch(seat, "revise", { roll, changes: { raise } })}>
            {t.raiseDie}
          </Chip>
        )}
        {specialities.map((id) => (
          <Chip key={id} pressed={request.specialisation === id} onChange={(on) => specialise(on ? id : undefined)}>
            {specialisationName(skill ?? "", id)}
          </Chip>
        ))}
        {actor.onPaper && request.kind === "trait" && <LackChip actor={actor} roll={roll} subject={request} />}
        {switches.filter(atHand).map(chip)}
        {request.kind === "trait" && (expanded || !isAlone) && (
          <OtherHandsChips roll={roll} request={request} late={supportSince(actor, standing?.received)} />
        )}
        {(isAlone || others.length + specialisations.length > 0) && (
          <button class="chip" aria-label={t.more} aria-expanded={expanded} onClick={() => setExpanded(!expanded)}>
            <Ellipsis />
          </button>
        )}
      </div>
      {request.kind === "trait" && <OtherHands roll={roll} request={request} />}
      {expanded && specialisations.length > 0 && (
        <Select
          label={t.specialisation}
          options={specialisations}
          value={request.specialisation}
          onChange={specialise}
        />
      )}
      {expanded && skill && request.kind === "trait" && (
        <LimitSelect
          profile={profile}
          request={request}
          onChange={(limit) => dispatch(seat, "revise", { roll, changes: { limit: limit ?? null } })}
        />
      )}
      {expanded && <div class="chips roll-switches">{others.map(chip)}</div>}
    </>
  );
}
