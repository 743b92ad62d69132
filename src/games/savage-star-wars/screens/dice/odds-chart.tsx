import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { barsOf, type Bar, type Distribution } from "../../../../chance/distribution";
import { formatDice, type Notation } from "../../../../chance/notation/notation";
import { number, percent } from "../../../../i18n/format";
import { translations } from "../../../../i18n/translations";
import { distributionOf, targetOf } from "../../rules/rolls/notation-odds";
import { words } from "../../words/terms";

const t = translations({
  figures: { en: "Chance of each total", fr: "Chances de chaque total" },
  ofBest: { en: "Chance of each total, for the best die", fr: "Chances de chaque total, pour le meilleur dé" },
  likeliest: {
    en: (total: string, chance: string) => `Chart of the totals. Likeliest: ${total}, at ${chance}.`,
    fr: (total, chance) => `Graphique des totaux. Le plus probable : ${total}, à ${chance}.`,
  },
  reached: {
    en: (target: string, chance: string) => `Target ${target} is reached ${chance} of the time.`,
    fr: (target, chance) => `La difficulté ${target} est atteinte dans ${chance} des cas.`,
  },
  target: { en: (target: string) => `Target ${target}`, fr: (target) => `Difficulté ${target}` },
  range: { en: (from: string, to: string) => `${from} to ${to}`, fr: (from, to) => `${from} à ${to}` },
  orMore: { en: (from: string) => `${from} or more`, fr: (from) => `${from} ou plus` },
  total: { en: "Total", fr: "Total" },
  chance: { en: "Chance", fr: "Chances" },
  atLeast: { en: "At least", fr: "Au moins" },
});

const totalsOf = ({ from, to }: Bar): string =>
  to === Infinity ? t.orMore(number(from)) : from === to ? number(from) : t.range(number(from), number(to));

interface Charted {
  distribution: Distribution;
  bars: Bar[];
  target?: number;
}

function chartOf(notation: Notation): Charted | undefined {
  const distribution = distributionOf(notation);
  const target = targetOf(notation);
  return distribution && { distribution, target, bars: barsOf(distribution, target) };
}

function Bars({ distribution, bars, target }: Charted): JSX.Element {
  const tallest = bars.reduce((kept, bar) => (bar.chance > kept.chance ? bar : kept));
  const missing = bars.filter(({ from }) => target !== undefined && from < target).length;
  const summary = [
    t.likeliest(totalsOf(tallest), percent(tallest.chance)),
    target !== undefined && t.reached(number(target), percent(distribution.atLeast(target))),
  ];
  const share = missing / bars.length;
  return (
    <div class="odds-chart" role="img" aria-label={summary.filter(Boolean).join(" ")}>
      <div class="odds-bars">
        {bars.map(({ chance }, index) => (
          <span
            key={index}
            class={index < missing ? "missed" : undefined}
            style={{ height: `${(100 * chance) / tallest.chance}%` }}
          />
        ))}
      </div>
      {target !== undefined && (
        <small
          class={share > 0.5 ? "odds-target late" : "odds-target"}
          style={share > 0.5 ? { right: `${100 - 100 * share}%` } : { left: `${100 * share}%` }}
        >
          {t.target(number(target))}
        </small>
      )}
      <small class="odds-axis">
        {bars
          .filter((_, index) => index === 0 || index === bars.length - 1)
          .map((bar) => (
            <span key={bar.from}>{totalsOf(bar)}</span>
          ))}
      </small>
    </div>
  );
}

function Figures({ distribution: { atLeast, lowest }, bars }: Charted): JSX.Element {
  const critical = 1 - atLeast(lowest);
  return (
    <table class="odds-table">
      <thead>
        <tr>
          <th scope="col">{t.total}</th>
          <th scope="col">{t.chance}</th>
          <th scope="col">{t.atLeast}</th>
        </tr>
      </thead>
      <tbody>
        {critical > 0 && (
          <tr>
            <th scope="row">{words["critical-failure"]}</th>
            <td>{percent(critical)}</td>
            <td />
          </tr>
        )}
        {bars
          .filter(({ chance }) => chance > 0)
          .map((bar) => (
            <tr key={bar.from}>
              <th scope="row">{totalsOf(bar)}</th>
              <td>{percent(bar.chance)}</td>
              <td>{percent(atLeast(bar.from))}</td>
            </tr>
          ))}
      </tbody>
    </table>
  );
}

/** The exact distribution of a roll, and the same figures as a table. A roll too large to compute at once has none. */
export function OddsChart({ notation }: { notation: Notation }): JSX.Element | null {
  const charted = useMemo(() => chartOf(notation), [formatDice(notation)]);
  const [open, setOpen] = useState(false);
  if (!charted) return null;
  return (
    <div class="card odds-card">
      <Bars {...charted} />
      <details open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
        <summary>{notation.kind === "trait" && notation.count > 1 ? t.ofBest : t.figures}</summary>
        {open && <Figures {...charted} />}
      </details>
    </div>
  );
}
