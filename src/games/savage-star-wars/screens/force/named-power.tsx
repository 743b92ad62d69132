import type { JSX } from "preact";
import { translations } from "../../../../i18n/translations";
import { RowText } from "../../../../ui/layout";
import type { Power } from "../../rules/format/force";

const t = translations({
  noFigures: { en: "Not a power of this game: no figures", fr: "Pouvoir inconnu de ce jeu : sans chiffres" },
});

/** The row of a power that was imported by name only. With `onEdit`, it can be given figures. */
export function NamedPower({ power, onEdit }: { power: Power; onEdit?: () => void }): JSX.Element {
  const words = <RowText title={power.name} detail={t.noFigures} />;
  return onEdit ? (
    <button class="row" aria-haspopup="dialog" onClick={onEdit}>
      {words}
    </button>
  ) : (
    <div class="row">{words}</div>
  );
}
