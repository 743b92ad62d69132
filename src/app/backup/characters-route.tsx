import type { JSX } from "preact";
import { CharactersScreen } from "../../games/savage-star-wars/screens/characters/characters-screen";
import { BackupSection } from "./backup-section";

/** The backup spans every game, so the app adds it to this one's screen. */
export function CharactersRoute(): JSX.Element {
  return (
    <CharactersScreen>
      <BackupSection />
    </CharactersScreen>
  );
}
