import type { JSX } from "preact";
import { onDemand } from "../../../../ui/on-demand";
import type { Character } from "../../rules/format/character";
import { isBeingConsumed } from "../../rules/tokens/points";

const DarkSideDues = onDemand(async () => (await import("./dark-side-dues")).DarkSideDues);

/** Dues are rare, so their code stays off the first screen. */
export function Dues({ character }: { character: Character }): JSX.Element | null {
  return character.owedTests > 0 || isBeingConsumed(character) ? <DarkSideDues character={character} /> : null;
}
