import { ChevronRight } from "lucide-preact";
import type { JSX } from "preact";
import { heldBy } from "../../../chance/held-by";
import { listed, number, signed } from "../../../i18n/format";
import { Die } from "../../../ui/die";
import { Panel } from "../../../ui/panel";
import { closePanel, openPanel } from "../../../ui/panels";
import { withChance } from "../../../ui/with-chance";
import { common } from "../../../ui/words";
import { hide } from "../data/hiding.yaml";
import { afterContest, judgeAttempt } from "../rules/attempt";
import { checkTotal, rollContest, type Outcome } from "../rules/contest";
import { edit, observerName, spotsOf, type Shown } from "./hiding";
import type { LastRoll } from "./record";
import { t } from "./words";

const RESULT_PANEL = "hide-result";

export function RollDock({ hiding, profile, modifier }: Shown): JSX.Element {
  const possible = judgeAttempt(profile, hiding.situation).status === "possible";
  const names = hiding.observers.map(({ name }) => name);
  const observers = names.map((name, index) => observerName(name, index));
  const roll = (taken: boolean): void =>
    withChance(
      (chance) =>
        rollContest(
          modifier,
          spotsOf(hiding),
          heldBy(chance, (index) => observers[taken ? index : index - 1]),
          taken,
        ),
      (contest) => {
        edit(
          () => t.check,
          ({ situation }) => ({ last: { ...contest, names, taken }, situation: afterContest(situation, contest) }),
        );
        openPanel(RESULT_PANEL);
      },
    );
  return (
    <div class="dock cluster">
      {possible && (
        <button class="button" onClick={() => roll(true)}>
          {t.take(hide.taken)}
        </button>
      )}
      <button class={possible ? "button primary grow" : "button grow"} onClick={() => roll(false)}>
        {(possible ? t.roll : t.rollAnyway)(`d${hide.die}${modifier === 0 ? "" : signed(modifier)}`)}
      </button>
    </div>
  );
}

function Summary({ outcomes, names }: LastRoll): JSX.Element | null {
  if (outcomes.length === 0) return null;
  const spotters = names.flatMap((name, index) => (outcomes[index]?.hidden ? [] : [observerName(name, index)]));
  if (spotters.length === 0) return <strong class="good">{t.hiddenFromAll}</strong>;
  return <strong class="bad">{t.spottedBy(listed(spotters))}</strong>;
}

export function LastRollRow({ last }: { last: LastRoll }): JSX.Element {
  return (
    <div class="list">
      <button class="row" onClick={() => openPanel(RESULT_PANEL)}>
        <span class="grow">
          <small>{t.lastRoll}</small> <Summary {...last} />
        </span>
        <b class="figure">{number(checkTotal(last.hide))}</b>
        <ChevronRight class="muted" />
      </button>
    </div>
  );
}

export function ResultPanel({ last }: { last: LastRoll }): JSX.Element {
  const { face, modifier } = last.hide;
  const done = (
    <button class="button primary" onClick={() => closePanel(RESULT_PANEL)}>
      {common.done}
    </button>
  );
  return (
    <Panel id={RESULT_PANEL} title={t.check} footer={done}>
      <div class="stack" role="status">
        <div class="cluster">
          <span class="faces">
            <Die sides={hide.die} face={face} look={last.taken ? "outline" : "kept"} />
          </span>
          <b class="grow figure muted">{modifier !== 0 && signed(modifier)}</b>
          <b class="figure huge">{number(checkTotal(last.hide))}</b>
        </div>
        {last.taken && <small>{t.takenOnly}</small>}
        <Summary {...last} />
      </div>
      <ul class="list">
        {last.outcomes.map((outcome, index) => (
          <OutcomeRow key={index} name={observerName(last.names[index] ?? "", index)} {...outcome} />
        ))}
      </ul>
    </Panel>
  );
}

function OutcomeRow({ name, spot, hidden, tie, reroll }: Outcome & { name: string }): JSX.Element {
  return (
    <li class="row">
      <Die sides={hide.die} face={spot.face} />
      <span class="grow">
        <strong>{name}</strong> <small>{`${t.spot} ${signed(spot.modifier)}`}</small>
        {tie && <small>{reroll ? t.tieReroll(reroll.hide, reroll.spot) : t.tieModifier}</small>}
      </span>
      <span class="hide-end">
        <b>{number(checkTotal(spot))}</b>{" "}
        <small class={hidden ? "good" : "bad"}>{hidden ? t.missesYou : t.seesYou}</small>
      </span>
    </li>
  );
}
