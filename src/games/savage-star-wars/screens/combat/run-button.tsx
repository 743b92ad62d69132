import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { counted } from "../../../../i18n/format";
import { inBothLanguages } from "../../../../i18n/language";
import { messages } from "../../../../i18n/messages";
import { newId } from "../../../../storage/record";
import { Faces } from "../../../../ui/die";
import { RuleLink } from "../../../../ui/layout";
import { LineList } from "../../../../ui/line-list";
import { Panel } from "../../../../ui/panel";
import { openPanel } from "../../../../ui/panels";
import { withChance } from "../../../../ui/with-chance";
import type { Profile } from "../../rules/character/profile";
import { runningDie } from "../../rules/character/stats";
import { rollRun, type Run } from "../../rules/combat/running";
import { characterName, nameOf } from "../names";
import { logRoll } from "../roll/history";
import { currentSituation, setSituation } from "./situation";

const t = messages({
  run: { en: "Run", fr: "Courir" },
  squares: { en: (count: number) => counted(count, "square"), fr: (count) => counted(count, "case") },
  penalty: { en: "Running weighs on every action of this turn.", fr: "Courir pénalise toutes les actions de ce tour." },
  setOnAttacks: {
    en: "Your attacks count it until the next round. To clear it, tap its switch in the Combat tab.",
    fr: "Vos attaques en tiennent compte jusqu’au round suivant. Pour l’ôter, touchez sa pastille dans l’onglet Combat.",
  },
});

const lastRun = signal<Run | undefined>(undefined);

interface RunButtonProps {
  profile: Profile;
  /** Two of them on one screen each need their own. */
  panel?: string;
  primary?: boolean;
}

export function RunButton({ profile, panel = "run", primary }: RunButtonProps): JSX.Element {
  const show = (run: Run): void => {
    lastRun.value = run;
    const situation = currentSituation();
    if (profile.character.fight) setSituation({ ...situation, switches: { ...situation.switches, running: true } });
    logRoll({
      id: newId(),
      title: inBothLanguages(() => t.run),
      who: characterName(profile.character),
      totals: [run.squares],
      outcome: inBothLanguages(() => t.squares(run.squares)),
      dice: [run.die],
    });
    openPanel(panel);
  };
  const run = lastRun.value;
  return (
    <>
      <button
        class={primary ? "button primary" : "button"}
        onClick={() => withChance((chance) => rollRun(profile, chance), show)}
      >
        {t.run} +d{runningDie(profile).sides}
      </button>
      {run && (
        <Panel id={panel} title={t.run}>
          <div class="cluster" role="status">
            <span class="grow">
              <Faces die={run.die} />
            </span>
            <span class="figure" data-testid="run-total">
              {t.squares(run.squares)}
            </span>
          </div>
          <LineList base lines={run.lines} nameOf={nameOf} />
          <small>
            <RuleLink id="rule/running">{t.penalty}</RuleLink> {profile.character.fight && t.setOnAttacks}
          </small>
        </Panel>
      )}
    </>
  );
}
