import { Trash2 } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { FileField } from "../../../../storage/ui/file-field";
import { Notice } from "../../../../ui/layout";
import { saveForm } from "../../dispatch/forms";
import { activeSeat } from "../../dispatch/seat-keys";
import { t } from "../../words/gear/gear";
import { scalePicture } from "./scale-picture";

export function Portrait({ portrait, children }: { portrait?: string; children: ComponentChildren }): JSX.Element {
  const [refused, setRefused] = useState<string>();
  const choose = (file: File): void => {
    // Scaling takes a moment, in which another character may be opened.
    const seat = activeSeat();
    setRefused(undefined);
    scalePicture(file).then(
      (scaled) =>
        saveForm(
          seat,
          () => t.portrait,
          (character) => ({ ...character, portrait: scaled }),
        ),
      () => setRefused(file.name),
    );
  };
  const remove = (): void =>
    saveForm(
      activeSeat(),
      () => t.removePortrait,
      ({ portrait, ...character }) => character,
    );
  return (
    <>
      <div class="cluster portrait">
        {portrait && <img src={portrait} alt={t.portrait} />}
        <FileField label={portrait ? t.changePortrait : t.addPortrait} onFile={choose} />
        {portrait && (
          <button class="icon-button" aria-label={t.removePortrait} onClick={remove}>
            <Trash2 />
          </button>
        )}
        {children}
      </div>
      {refused !== undefined && <Notice tone="error">{t.badPicture(refused)}</Notice>}
    </>
  );
}
