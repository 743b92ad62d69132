import type { JSX } from "preact";
import { translations } from "../../../../i18n/translations";
import { Notice } from "../../../../ui/layout";
import type { PointKind } from "../../data/schema/effect";
import { dispatch } from "../../dispatch/dispatch";
import { activeSeat } from "../../dispatch/seat-keys";
import type { Character } from "../../rules/format/character";
import { isFull, POINT_CAP, POINTS } from "../../rules/tokens/points";
import { nameOf } from "../../words/names";
import { pointName } from "../../words/tokens/point-name";

const t = translations({
  gives: {
    en: (source: string, point: string) => `${source} gives a point (${point}).`,
    fr: (source, point) => `${source} donne un point (${point}).`,
  },
  full: {
    en: (cap: number) => `You already hold ${cap}: which one does it replace?`,
    fr: (cap) => `Vous en avez déjà ${cap} : lequel remplace-t-il ?`,
  },
  take: { en: "Take it", fr: "Le prendre" },
  decline: { en: "Decline it", fr: "Y renoncer" },
});

/** Asks what a point gained at the cap replaces. The question is stored, so it survives a reload. */
export function WaitingPoint({ character }: { character: Character }): JSX.Element | null {
  const { source = "", waiting } = character.pointChanges.find((change) => change.waiting) ?? {};
  if (!waiting) return null;
  const full = isFull(character);
  const answer = (label: string, replacing?: PointKind): JSX.Element => (
    <button
      key={label}
      class="button small"
      onClick={() => dispatch(activeSeat(), "decide-point", { source, replacing })}
    >
      {label}
    </button>
  );
  const replaceable = full
    ? POINTS.filter(({ id, overflow }) => overflow && id !== waiting && character.points[id] > 0)
    : [];
  return (
    <Notice tone="warning">
      <p role="alert">
        {t.gives(nameOf(source), pointName(waiting))} {full && t.full(POINT_CAP)}
      </p>
      <div class="cluster">
        {replaceable.map(({ id }) => answer(pointName(id), id))}
        {answer(full ? t.decline : t.take)}
      </div>
    </Notice>
  );
}
