import { navigate } from "../../../../ui/navigation";
import { settlePoints } from "../../rules/build/point-changes";
import type { Character } from "../../rules/format/character";
import { changeCharacter } from "../active-character";
import { t } from "./messages";

/** Every change of the build goes through here, since any of them may move a permanent point. */
export function changeBuild(label: () => string, apply: (character: Character) => Character, merge?: string): void {
  changeCharacter(label, (character) => settlePoints(character, apply(character)), merge);
}

export function finishWith(finish: (character: Character) => Character): void {
  changeCharacter(() => t.finished, finish);
  navigate("/sheet", { replace: true });
}
