import { navigate } from "../../../../ui/navigation";
import { dispatch } from "../../dispatch/dispatch";
import { saveForm } from "../../dispatch/forms";
import { activeSeat } from "../../dispatch/seat-keys";
import { afterBuildChange } from "../../rules/build/rebuild";
import type { Character } from "../../rules/format/character";
import { choosingFrom } from "../../rules/packs/offers";
import { allEntries } from "../../state/packs";
import { currentPage, currentStep } from "./navigation";

/** The one-page editor corrects a sheet. Anywhere else, a change is a choice. */
export function changeBuild(label: () => string, apply: (character: Character) => Character, merge?: string): void {
  const kind = currentPage() === "editor" ? "correction" : "choice";
  saveForm(
    activeSeat(),
    label,
    (character) => afterBuildChange(kind, character, choosingFrom(allEntries.value, character, apply)),
    merge,
  );
}

/** Goes to the sheet, and finishes a draft on the way. */
export function leaveBuilder({ draft }: Character): void {
  if (draft) dispatch(activeSeat(), "finish-creation", { copied: !currentStep() });
  navigate("/sheet", { replace: true });
}
