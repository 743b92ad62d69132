import { language } from "../../../../i18n/language";
import { translations } from "../../../../i18n/translations";
import { READY_MADE } from "../../data/ready-made";
import { readyToPlay } from "../../rules/build/ready-made";
import { createCharacter } from "../../state/active-character";

const t = translations({ created: { en: "Ready-made character added", fr: "Personnage prêt à jouer ajouté" } });

export function addReadyMade(id: string): void {
  const readyMade = READY_MADE.find((one) => one.id === id);
  if (readyMade) createCharacter(() => t.created, readyToPlay(readyMade, language()));
  // The sheet takes the welcome's place without a change of route.
  scrollTo(0, 0);
}
