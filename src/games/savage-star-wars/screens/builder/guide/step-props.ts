import type { Budgets } from "../../../rules/build/budgets";
import type { Issue } from "../../../rules/build/issues";
import type { Profile } from "../../../rules/character/profile";
import type { Character } from "../../../rules/format/character";

export interface StepProps {
  character: Character;
  /** The character before any advance. */
  profile: Profile;
  budgets: Budgets;
  issues: Issue[];
}
