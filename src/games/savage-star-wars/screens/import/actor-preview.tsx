import type { JSX } from "preact";
import { language } from "../../../../i18n/language";
import type { Imported } from "../../import/actor";
import { figuresOf } from "../../import/figures";
import { LABELS, type Label } from "../../import/labels";
import type { Outline } from "../../import/outline";
import { statBlockLines } from "../../import/write";
import { PRINTED } from "../../rules/format/npc";
import { Remarks } from "./remarks";
import { t } from "./words";

const labelName = (label: Label | "armour"): string =>
  label === "armour" ? t.armour : LABELS[label][language() === "fr" ? 1 : 0];

type Figures = Outline["figures"];

const withArmourCounted = (figures: Figures): Figures => ({
  ...figures,
  toughness: figures.toughness && figures.toughness + (figures.armour ?? 0),
});

/** What the app has made of an outline, and what it could not. */
export function ActorPreview({ outline, actor, unknown, unread, prose }: Imported & { outline: Outline }): JSX.Element {
  const [printed, figures] = [outline.figures, figuresOf(actor)].map(withArmourCounted) as [Figures, Figures];
  const changes = PRINTED.filter((key) => !actor.npc && (printed[key] ?? figures[key]) !== figures[key]).map(
    (key) => `${labelName(key)} ${printed[key]} → ${figures[key]}`,
  );
  const samples = actor.gear.filter((item) => item.sample && item.kind !== "item").map(({ name }) => name);
  return (
    <>
      <Remarks title={t.differs} lines={changes} />
      <Remarks title={t.unknown} lines={unknown.length > 0 ? [unknown.join(" · ")] : []} />
      <Remarks title={t.unread} lines={unread} />
      <Remarks title={t.sampled} lines={samples} />
      <div class="card stack">
        {statBlockLines(actor, language()).map((parts) => (
          <p key={parts[0]?.[0]}>
            {parts.map(([label, text], place) => (
              <span key={label}>
                {place > 0 && " · "}
                <strong>{labelName(label)}</strong>&nbsp;{text.replace(/[‹›]/g, "")}
              </span>
            ))}
          </p>
        ))}
        {prose.length > 0 && (
          <p class="import-notes" dir="auto">
            <strong>{t.notes}</strong>&nbsp;{prose.join("\n")}
          </p>
        )}
      </div>
    </>
  );
}
