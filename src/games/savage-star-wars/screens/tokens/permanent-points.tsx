import type { JSX } from "preact";
import { local } from "../../../../i18n/language";
import { Switch } from "../../../../ui/choices";
import { StepperRow } from "../../../../ui/fields";
import { Section } from "../../../../ui/layout";
import { Panel } from "../../../../ui/panel";
import { closePanel, openPanel, panelArgument } from "../../../../ui/panels";
import type { PointKind } from "../../data/schema/effect";
import { dispatch } from "../../dispatch/dispatch";
import { activeSeat } from "../../dispatch/seat-keys";
import { TokenChip } from "../../parts/tokens/token-chip";
import type { Character } from "../../rules/format/character";
import type { Token } from "../../rules/format/play";
import { isFull, mayHavePoint, overflowVictim, POINT_CAP, POINTS, pointTotal } from "../../rules/tokens/points";
import { colourOf } from "../../rules/tokens/spending";
import { pointName } from "../../words/tokens/point-name";
import { t } from "../../words/tokens/tokens";

export const GAIN_PANEL = "gain-point";

const legendName = (): string => local(colourOf("yellow").point);

/** The colour of each point held, then the free places. */
export function pointChips(character: Character): (Token | undefined)[] {
  const held = POINTS.flatMap(({ id, token }) => Array.from({ length: character.points[id] }, () => token as Token));
  return Array.from({ length: Math.max(POINT_CAP, held.length) }, (_, index) => held[index]);
}

export const pointsText = ({ points }: Character): string =>
  POINTS.map(({ id }) => `${pointName(id)} ${points[id]}`).join(", ");

export const GainPanel = ({ character }: { character: Character }): JSX.Element => (
  <Panel id={GAIN_PANEL} title={t.gainTitle}>
    <GainSteps character={character} />
  </Panel>
);

export function PermanentPoints({ character }: { character: Character }): JSX.Element {
  return (
    <Section title={t.points(pointTotal(character.points), POINT_CAP)} rule="rule/points">
      <div class="card cluster point-slots">
        <span class="grow cluster" role="img" aria-label={`${t.heldTokens}: ${pointsText(character)}`}>
          {pointChips(character).map((token, index) => (
            <TokenChip key={index} token={token} />
          ))}
        </span>
        <button class="button small" onClick={() => openPanel(GAIN_PANEL)}>
          {t.gain}
        </button>
      </div>
      <GainPanel character={character} />
    </Section>
  );
}

const FINISH = { closes: GAIN_PANEL, tells: true };

const gain = (kind: PointKind, replacing?: PointKind): void =>
  dispatch(activeSeat(), "gain-point", { kind, replacing }, FINISH);

const keepLegend = (): void => dispatch(activeSeat(), "gain-legend", {}, FINISH);

interface OfferProps {
  token?: Token;
  title: string;
  hint?: string | false;
  disabled?: boolean;
  onClick: () => void;
}

function Offer({ token, title, hint, disabled, onClick }: OfferProps): JSX.Element {
  return (
    <button class="row" disabled={disabled} onClick={onClick}>
      <TokenChip token={token} />
      <span class="grow">
        <strong>{title}</strong>
        {hint && <small>{hint}</small>}
      </span>
    </button>
  );
}

function GainSteps({ character }: { character: Character }): JSX.Element {
  const step = panelArgument(GAIN_PANEL);
  if (step === "legend") {
    return (
      <div class="list">
        <Offer token="yellow" title={t.keepLegend} hint={t.legendHint} onClick={keepLegend} />
        <Offer token="black" title={t.tradeLegend} onClick={() => dispatch(activeSeat(), "trade-legend", {}, FINISH)} />
      </div>
    );
  }
  const wanted = POINTS.find(({ id }) => id === step)?.id;
  if (!wanted) return <Kinds character={character} />;
  return (
    <>
      <p>{t.full}</p>
      <div class="list">
        {POINTS.filter(({ id }) => id !== wanted && character.points[id] > 0).map(({ id, token }) => (
          <Offer key={id} token={token as Token} title={pointName(id)} onClick={() => gain(wanted, id)} />
        ))}
        <Offer title={t.decline} onClick={() => closePanel(GAIN_PANEL)} />
      </div>
    </>
  );
}

function Kinds({ character }: { character: Character }): JSX.Element {
  const full = isFull(character);
  const victim = full ? overflowVictim(character) : undefined;
  return (
    <>
      <div class="list">
        {POINTS.map(({ id, token }) => (
          <Offer
            key={id}
            token={token as Token}
            title={pointName(id)}
            hint={
              !mayHavePoint(character, id) ? t.forsaken : id === "darkSide" && victim && t.pushesOut(pointName(victim))
            }
            disabled={!mayHavePoint(character, id) || (id === "darkSide" && full && !victim)}
            onClick={() => (full && id !== "darkSide" ? openPanel(GAIN_PANEL, id) : gain(id))}
          />
        ))}
        <Offer
          token="yellow"
          title={legendName()}
          hint={t.legendHint}
          onClick={() => (character.points.darkSide > 0 ? openPanel(GAIN_PANEL, "legend") : keepLegend())}
        />
      </div>
      <details>
        <summary>{t.byHand}</summary>
        <PointsByHand character={character} />
      </details>
    </>
  );
}

function PointsByHand({ character }: { character: Character }): JSX.Element {
  const shift = (kind: PointKind, step: number): void =>
    dispatch(activeSeat(), "correct-point", { kind, gains: step > 0 });
  return (
    <div class="list">
      {POINTS.map(({ id }) => (
        <StepperRow
          key={id}
          label={pointName(id)}
          value={character.points[id]}
          min={0}
          max={isFull(character) || !mayHavePoint(character, id) ? 0 : POINT_CAP}
          onChange={(_, step) => shift(id, step)}
        />
      ))}
      <Switch
        label={t.consumedState}
        checked={character.consumed}
        onChange={(on) => dispatch(activeSeat(), "consumed", { on })}
      />
    </div>
  );
}
