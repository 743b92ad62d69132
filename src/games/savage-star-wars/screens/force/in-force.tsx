import type { JSX } from "preact";
import { ruleHref } from "../../../../ui/navigation";
import { Panel } from "../../../../ui/panel";
import { closePanel } from "../../../../ui/panels";
import { maintaining, powers } from "../../data/rules/force.yaml";
import { dispatch } from "../../dispatch/dispatch";
import { useSeat } from "../../dispatch/seat-keys";
import type { Profile } from "../../rules/character/profile";
import { NAMED_MODIFIER } from "../../rules/character/timed-effects";
import { isDue, isTimeToMaintain, maintenanceBar, powerOf } from "../../rules/force/active-powers";
import type { Character } from "../../rules/format/character";
import type { ActivePower, Received } from "../../rules/format/force";
import { activeName, leftText, recipientsText } from "../../words/force/describe";
import { effectsText, effectTexts } from "../../words/force/describe-result";
import { t as draws } from "../../words/force/draws";
import { t } from "../../words/force/effects";
import { receivedName } from "../../words/force/names";
import { othersText, senderName } from "../../words/others";
import { ActiveDetails } from "./maintenance";
import { PANELS } from "./panel-ids";
import "./powers.css";
import { useOpened, useOpener } from "./seat-panel";

/** A chip has room for one figure. */
const LONGEST_CHIP = 24;

const nameIn = (character: Character, one: ActivePower | Received): string =>
  "power" in one ? activeName(character, one) : receivedName(one);

/** An ally's figure shows nowhere else on the sheet, so the chip makes room for it. */
function titleOf(name: string, one: ActivePower | Received): string {
  const [given] = effectTexts("power" in one ? one.gives : []);
  if (given) return given.startsWith(name) ? given : `${name} · ${given}`;
  const effects = effectsText(one.effects);
  // Several may be alike but for their Trait.
  const namesTrait = one.effects?.some(({ type }) => type === "die-step");
  if (effects && (namesTrait || ("once" in one && one.once))) return `${name} · ${effects}`;
  return effects.startsWith(name) && effects.length <= LONGEST_CHIP ? effects : name;
}

/** Chips for active powers and received effects. Their panel is among `PowerPanels`. */
export function InForce({ profile: { character } }: { profile: Profile }): JSX.Element | null {
  const open = useOpener<{ id: string }>(PANELS.inForce);
  const all = [...character.activePowers, ...(character.received ?? [])];
  if (all.length === 0) return null;
  return (
    <div class="chips in-force" role="group" aria-label={t.inForce}>
      {all.map((one) => {
        const title = titleOf(nameIn(character, one), one);
        return (
          <button
            key={one.id}
            class={`chip${isDue(one) ? " due" : ""}`}
            aria-haspopup="dialog"
            onClick={() => open({ id: one.id })}
          >
            {[title, "power" in one ? recipientsText(one) : one.sustainedBy && one.from, leftText(one)]
              .filter(Boolean)
              .join(" · ")}
          </button>
        );
      })}
    </div>
  );
}

export function InForcePanel({ profile: { character } }: { profile: Profile }): JSX.Element | null {
  const seat = useSeat();
  const opened = useOpened<{ id: string }>(PANELS.inForce);
  const one = [...character.activePowers, ...(character.received ?? [])].find(({ id }) => id === opened?.id);
  if (!one) return null;
  const active = "power" in one ? one : undefined;
  const rule = "power" in one ? (powerOf(character, one)?.preset ?? powers.id) : (one.source ?? NAMED_MODIFIER);
  const end = (): void => {
    closePanel(PANELS.inForce);
    if (active) dispatch(seat, "end-power", { active: one.id });
    else dispatch(seat, "end-received", { received: one.id });
  };
  const footer = (
    <div class="cells">
      <button class="button" onClick={end}>
        {t.endNow}
      </button>
      {"escape" in one && (
        <button
          class="button primary"
          onClick={() => dispatch(seat, "shake-off", { received: one.id }, { replaces: true })}
        >
          {othersText.shakeOff}
        </button>
      )}
      {active && !maintenanceBar(character) && isTimeToMaintain(character, active) && (
        <button
          class="button primary"
          onClick={() => dispatch(seat, "maintain", { active: one.id }, { replaces: true })}
        >
          {draws.maintain}
        </button>
      )}
    </div>
  );
  return (
    <Panel id={PANELS.inForce} title={nameIn(character, one)} footer={footer}>
      <p>
        <strong>{effectsText(one.effects ?? active?.gives) || t.notOnYou}</strong>
        {active ? (
          <ActiveDetails character={character} active={active} />
        ) : (
          <small>
            {leftText(one) || ("sustainedBy" in one ? othersText.endsWith(senderName(one.from ?? "")) : t.untilRemoved)}
          </small>
        )}
      </p>
      <div class="chips">
        <a class="chip" href={ruleHref(rule)}>
          {t.readRule}
        </a>
        {active && (
          <a class="chip" href={ruleHref(maintaining.id)}>
            {t.howToMaintain}
          </a>
        )}
      </div>
    </Panel>
  );
}
