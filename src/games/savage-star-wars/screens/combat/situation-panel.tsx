import { SlidersHorizontal } from "lucide-preact";
import type { JSX } from "preact";
import { local } from "../../../../i18n/language";
import { Section } from "../../../../ui/layout";
import { Panel } from "../../../../ui/panel";
import { closePanel, openPanel, panelArgument } from "../../../../ui/panels";
import { common } from "../../../../ui/words";
import { dispatch } from "../../dispatch/dispatch";
import { useSeat } from "../../dispatch/seat-keys";
import { actorSeatOf } from "../../dispatch/seats";
import { tableFor } from "../../dispatch/targets";
import type { Profile } from "../../rules/character/profile";
import { attackRequest } from "../../rules/combat/attack";
import { weaponsOf } from "../../rules/gear/weapons";
import { attackerScale } from "../../rules/rolls/against";
import type { TraitRequest } from "../../rules/rolls/request";
import { switchesFor, type RollSwitch } from "../../rules/rolls/switches";
import { attackText as t } from "../../words/combat/attacks";
import { chaseText } from "../../words/vehicles/chase";
import { SwitchChip } from "../roll/modifiers";
import { MOTION_FIELDS, NotedChips, NotedSelects, TARGET_FIELDS, type NotedProps } from "./noted-figures";

const PANEL = "situation";
/** The most used first. Other groups and lone switches follow. */
const GROUPS = ["actions", "range", "cover", "light", "gang-up", "called-shot"];
const AT_HAND = ["two-actions", "wild-attack"];
const AT_HAND_ABOARD = [...AT_HAND, "unstable-platform"];

/** Every switch that bears on one of these attacks. Recoil and stances are set elsewhere. */
function attackSwitches(profile: Profile, attacks: TraitRequest[]): RollSwitch[] {
  const offered = attacks.flatMap((attack) => switchesFor(profile, attack));
  const once = new Map(offered.map((one) => [one.circumstance.id, one]));
  return [...once.values()].filter(({ circumstance: { id, scope } }) => id !== "recoil" && scope !== "stance");
}

function Toggle({ offered }: { offered: RollSwitch }): JSX.Element {
  const seat = useSeat();
  return <SwitchChip offered={offered} onChange={(id, on) => dispatch(seat, "switch", { id, on })} />;
}

const chip = (offered: RollSwitch): JSX.Element => <Toggle key={offered.circumstance.id} offered={offered} />;

function SituationPanel({ switches, ...noted }: NotedProps & { switches: RollSwitch[] }): JSX.Element {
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
      <NotedSelects fields={TARGET_FIELDS} {...noted} />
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
      <Section title={chaseText.chase} rule="rule/chases">
        <NotedSelects fields={MOTION_FIELDS} {...noted} />
      </Section>
      <Section title={t.others}>
        <div class="chips roll-switches">{others.map(chip)}</div>
      </Section>
      <small>{t.lasting}</small>
    </Panel>
  );
}

interface SituationBarProps {
  profile: Profile;
  /** Those of a vehicle's weapons, in place of the weapons in hand. */
  mounted?: TraitRequest[];
  /** Their name, where several gunners each have a bar. */
  whose?: string;
}

/** The switches that are on, the usual ones, and the way to all the others. */
export function SituationBar({ profile, mounted, whose }: SituationBarProps): JSX.Element {
  const seat = useSeat();
  const situation = profile.character.situation ?? {};
  const attacks = mounted ?? weaponsOf(profile).map((item) => attackRequest(profile, item, situation));
  const switches = attackSwitches(profile, attacks);
  // A chase's track tells of the footing itself.
  const usual = mounted && !tableFor(actorSeatOf(seat))?.chase ? AT_HAND_ABOARD : AT_HAND;
  const atHand = switches.filter(({ circumstance: { id }, on }) => on || usual.includes(id));
  const noted = { situation, ownScale: attackerScale(profile, attacks[0]) };
  return (
    <>
      <div class="chips roll-switches situation-bar" role="group" aria-label={t.situation}>
        <button
          class="chip"
          aria-label={whose ? undefined : t.situationHint}
          title={t.situationHint}
          onClick={() => openPanel(PANEL, seat)}
        >
          <SlidersHorizontal /> {whose ? `${t.situation} · ${whose}` : t.situation}
        </button>
        {atHand.map(chip)}
        <NotedChips {...noted} />
      </div>
      {panelArgument(PANEL) === seat && <SituationPanel switches={switches} {...noted} />}
    </>
  );
}
