import type { JSX } from "preact";
import { heldBy } from "../../../chance/held-by";
import { number, percent, signed } from "../../../i18n/format";
import { Die } from "../../../ui/die";
import { withChance } from "../../../ui/with-chance";
import { concealment, searching } from "../data/awareness.yaml";
import { search, searchingSense, searchPenalty } from "../rules/events";
import { judgeSighting, rollMissChance } from "../rules/sighting";
import { changePair, observerName, targetName, type Shown } from "./board";
import type { Pair } from "./record";
import { t } from "./words";

export function RollDock(shown: Shown): JSX.Element | null {
  const { board, pair, observer, sighting } = shown;
  const penalty = searchPenalty(sighting);
  const { missChance } = judgeSighting(sighting);
  const canSearch = searchingSense(sighting) !== undefined;
  if (!missChance && !canSearch && !pair.lastSearch) return null;

  const rollMiss = (percentage: number): void =>
    withChance(
      (chance) => rollMissChance(percentage, chance),
      (lastMiss) => changePair(pair, () => t.missRoll, { lastMiss }),
    );
  const skills = { perception: observer.perception, stealth: pair.stealth };
  const holders = [t.setting(observerName(board, observer), t.perception), t.setting(targetName(shown), t.stealth)];
  const rollSearch = (): void =>
    withChance(
      (chance) =>
        search(
          sighting,
          skills,
          heldBy(chance, (index) => holders[index]),
        ),
      (rolled) =>
        changePair(pair, () => (rolled.found ? t.found : t.notFound), {
          lastSearch: rolled,
          awareness: rolled.awareness,
        }),
    );
  return (
    <div class="dock sighting-dock">
      <div role="status">
        <LastRoll {...pair} />
      </div>
      <div class="cells">
        {canSearch && (
          <button class={missChance ? "button" : "button primary"} onClick={rollSearch}>
            {t.search} {penalty !== 0 && t.whileBlinded(signed(penalty))}
          </button>
        )}
        {!!missChance && (
          <button class="button primary" onClick={() => rollMiss(missChance)}>
            {t.rollMiss(percent(missChance / 100))}
          </button>
        )}
      </div>
    </div>
  );
}

function LastRoll({ lastMiss, lastSearch }: Pair): JSX.Element | null {
  const row = (sides: number, face: number, success: boolean, title: string, detail: string): JSX.Element => (
    <div class="card row">
      <Die sides={sides} face={face} look="kept" />
      <span class="grow">
        <strong class={success ? "good" : "bad"}>{title}</strong> <small>{detail}</small>
      </span>
    </div>
  );
  if (lastMiss) {
    const { face, missed, missChance } = lastMiss;
    return row(concealment.die, face, !missed, missed ? t.missed : t.hit, t.missesOn(missChance));
  }
  if (!lastSearch) return null;
  const { perception, stealth, found } = lastSearch;
  const detail = t.against(number(perception.total), number(stealth.total), stealth.face);
  return row(searching.die, perception.face, found, found ? t.found : t.notFound, detail);
}
