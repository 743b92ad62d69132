import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { local } from "../../../../i18n/language";
import { RowText } from "../../../../ui/layout";
import { PITCHES } from "../../data/ready-made-pitches";
import { Emblem } from "../../parts/emblem";
import "./ready-made-list.css";

export function ReadyMadeList({ onPicked }: { onPicked?: () => void }): JSX.Element {
  const [picking, setPicking] = useState(false);
  const [error, setError] = useState<unknown>();
  if (error) throw error;
  const pick = async (id: string): Promise<void> => {
    setPicking(true);
    (await import("./add-ready-made")).addReadyMade(id);
    onPicked?.();
  };
  return (
    <div class="cells ready-made">
      {Object.entries(PITCHES).map(([id, { name, emblem, pitch }]) => (
        <button key={id} class="card row" disabled={picking} onClick={() => pick(id).catch(setError)}>
          <Emblem id={emblem} />
          <RowText title={name} detail={local(pitch)} />
        </button>
      ))}
    </div>
  );
}
