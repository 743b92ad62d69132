import { effect } from "@preact/signals";
import { transact } from "../../../storage/database";
import { onWritten } from "../../../storage/tabs";
import { listLogged } from "../../../storage/write-ahead";
import { activeCharacter } from "../state/active-character";
import { link } from "../state/link";

/** Fetches and starts some upkeep as soon as the device holds a record that needs it, and not before. */
function wakeFor(kind: string, start: () => Promise<unknown>): void {
  const isOne = (key: string): boolean => key.startsWith(`${kind}/`);
  let isAwake = false;
  async function wakeIfAny(): Promise<void> {
    const logged = listLogged().map(({ key }) => key);
    const stored = await transact("readonly", (tables) => tables.keys("records"));
    if (![...logged, ...stored].some(isOne)) return;
    await start();
    isAwake = true;
  }
  const wake = (): void => void (isAwake || wakeIfAny().catch(console.warn));
  onWritten((key) => (!key || isOne(key)) && wake());
  wake();
}

const wakePostman = async (): Promise<void> => (await import("./postman")).startPostman();

/** Characters follow the device's packs, and its table, linked or not. */
export function wakeUpkeep(): void {
  wakeFor("pack", async () => (await import("./following-packs")).followPacks());
  for (const kind of ["gm-table", "vehicle"]) wakeFor(kind, wakePostman);
  effect(() => void (link.value && import("./link/running").catch(console.warn)));
  // A sheet that came in a file may believe itself at a table that is not here.
  effect(() => void (activeCharacter.value?.seated && wakePostman().catch(console.warn)));
}
