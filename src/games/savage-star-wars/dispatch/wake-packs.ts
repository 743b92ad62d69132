import { transact } from "../../../storage/database";
import { onWritten } from "../../../storage/tabs";
import { listLogged } from "../../../storage/write-ahead";

const isPack = (key: string): boolean => key.startsWith("pack/");

async function wakeIfAny(): Promise<void> {
  const logged = listLogged().map(({ key }) => key);
  const stored = await transact("readonly", (tables) => tables.keys("records"));
  if ([...logged, ...stored].some(isPack)) (await import("./following-packs")).followPacks();
}

/** Has characters follow the device's packs, as soon as it has one. Until then, none of that code is fetched. */
export function wakePacks(): void {
  const wake = (): void => void wakeIfAny().catch(console.warn);
  onWritten((key) => (!key || isPack(key)) && wake());
  wake();
}
