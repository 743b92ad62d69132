import { SlidersHorizontal } from "lucide-preact";
import type { JSX } from "preact";
import { signed } from "../../../../i18n/format";
import { local } from "../../../../i18n/language";
import { Select } from "../../../../ui/fields";
import { Section } from "../../../../ui/layout";
import { Panel } from "../../../../ui/panel";
import { closePanel, isPanelOpen, openPanel } from "../../../../ui/panels";
import { common } from "../../../../ui/words";
import { traitRolls } from "../../data/rules/dice.yaml";
import { scale } from "../../data/rules/situations.yaml";
import { dispatch } from "../../dispatch/dispatch";
import { useSeat } from "../../dispatch/seat-keys";
import type { Profile } from "../../rules/character/profile";
import { attackRequest } from "../../rules/combat/attack";
import type { Situation } from "../../rules/format/rolls";
import { weaponsOf } from "../../rules/gear/weapons";
import { scaleOf } from "../../rules/rolls/against";
import { switchesFor, type RollSwitch } from "../../rules/rolls/switches";
import { attackText as t } from "../../words/combat/attacks";
import { SwitchChip } from "../roll/modifiers";

const PANEL = "situation";
const HIGHEST_DEFENCE = 20;
/** The most used first. Other groups and lone switches follow. */
const GROUPS = ["actions", "range", "cover", "light", "gang-up", "called-shot"];
const AT_HAND = ["two-actions", "wild-attack"];

/** Every switch that bears on one of the character's attacks. Recoil and stances are set elsewhere. */
function attackSwitches(profile: Profile, situation: Situation): RollSwitch[] {
  const offered = weaponsOf(profile).flatMap((item) => switchesFor(profile, attackRequest(profile, item, situation)));
  const once = new Map(offered.map((one) => [one.circumstance.id, one]));
  return [...once.values()].filter(({ circumstance: { id, scope } }) => id !== "recoil" && scope !== "stance");
}

function Toggle({ offered }: { offered: RollSwitch }): JSX.Element {
  const seat = useSeat();
  return <SwitchChip offered={offered} onChange={(id, on) => dispatch(seat, "switch", { id, on })} />;
}

const chip = (offered: RollSwitch): JSX.Element => <Toggle key={offered.circumstance.id} offered={offered} />;

function Targets({ profile, situation }: { profile: Profile; situation: Situation }): JSX.Element {
  const seat = useSeat();
  const defences = Array.from({ length: HIGHEST_DEFENCE }, (_, index) => ({ value: index + 1, label: `${index + 1}` }));
  const own = scaleOf(profile);
  const sizes = scale.scales.map(({ sizes: range, add }) => ({
    value: add,
    label: (typeof range === "string" ? range : local(range)) + (add === own ? "" : ` (${signed(add - own)})`),
  }));
  return (
    <div class="cells thirds targets">
      {(["parry", "dodge"] as const).map((defence) => (
        <Select
          key={defence}
          label={t[defence]}
          options={defences}
          value={situation[defence] ?? traitRolls.target}
          onChange={(value) => dispatch(seat, "situation", { [defence]: value })}
        />
      ))}
      <Select
        label={t.scale}
        options={sizes}
        value={situation.scale ?? own}
        onChange={(value) => dispatch(seat, "situation", { scale: value === own ? null : value })}
      />
    </div>
  );
}

function SituationPanel({ profile, switches }: { profile: Profile; switches: RollSwitch[] }): JSX.Element {
  const seat = useSeat();
  const groups = GROUPS.map((group) => switches.filter(({ circumstance }) => circumstance.group === group));
  const others = switches.filter(({ circumstance: { group = "" } }) => !GROUPS.includes(group));
  const rule = (members: RollSwitch[]): RollSwitch["circumstance"]["declaredBy"] | undefined =>
    members[0]?.circumstance.declaredBy;
  return (
    <Panel
      id={PANEL}
      title={t.situation}
      footer={
        <div class="cells">
          <button class="button" onClick={() => dispatch(seat, "clear-situation", {})}>
            {t.reset}
          </button>
          <button class="button primary" onClick={() => closePanel(PANEL)}>
            {common.done}
          </button>
        </div>
      }
    >
      <Targets profile={profile} situation={profile.character.situation ?? {}} />
      {groups.map((members) => {
        const entry = rule(members);
        return (
          entry && (
            <Section key={entry.id} title={local(entry.name)} rule={entry.id}>
              <div class="switch-group roll-switches">{members.map(chip)}</div>
            </Section>
          )
        );
      })}
      <Section title={t.others}>
        <div class="chips roll-switches">{others.map(chip)}</div>
      </Section>
      <small>{t.lasting}</small>
    </Panel>
  );
}

/** The switches that are on, the usual ones, and the way to all the others. */
export function SituationBar({ profile }: { profile: Profile }): JSX.Element {
  const seat = useSeat();
  const situation = profile.character.situation ?? {};
  const switches = attackSwitches(profile, situation);
  const atHand = switches.filter(({ circumstance: { id }, on }) => on || AT_HAND.includes(id));
  const targets = (["parry", "dodge", "scale"] as const).filter((field) => situation[field] !== undefined);
  return (
    <>
      <div class="chips roll-switches situation-bar" role="group" aria-label={t.situation}>
        <button class="chip" aria-label={t.situationHint} title={t.situationHint} onClick={() => openPanel(PANEL)}>
          <SlidersHorizontal /> {t.situation}
        </button>
        {atHand.map(chip)}
        {targets.map((field) => (
          <button key={field} class="chip" aria-pressed onClick={() => dispatch(seat, "situation", { [field]: null })}>
            {t[field]} {field === "scale" ? signed((situation.scale ?? 0) - scaleOf(profile)) : situation[field]}
          </button>
        ))}
      </div>
      {isPanelOpen(PANEL) && <SituationPanel profile={profile} switches={switches} />}
    </>
  );
}
