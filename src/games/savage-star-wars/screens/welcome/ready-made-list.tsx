import { ChevronRight } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { local } from "../../../../i18n/language";
import { PITCHES } from "../../data/ready-made-pitches";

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
    <div class="list">
      {Object.entries(PITCHES).map(([id, { name, pitch }]) => (
        <button key={id} class="row" disabled={picking} onClick={() => pick(id).catch(setError)}>
          <span class="grow">
            <strong>{name}</strong>
            <small>{local(pitch)}</small>
          </span>
          <ChevronRight class="muted" />
        </button>
      ))}
    </div>
  );
}
