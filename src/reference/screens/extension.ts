import type { ComponentType } from "preact";
import type { Localized } from "../../i18n/localized";
import type { Option } from "../../ui/choices";
import type { Heading, RandomTable } from "../library";

/** An entry from outside the rule files, such as one that a player wrote. Its text is plain, in one language. */
export interface ExtraEntry extends Heading {
  readonly text: string;
}

export interface DetailsProps {
  id: string;
  summaryOf(id: string): string;
}

export interface TableButtonProps {
  /** The entry's. */
  name: Localized;
  table: RandomTable;
}

/** What the main game adds to the reference. Its functions may read signals. */
export interface Extension {
  /** Chips that narrow the list to the entries whose `kindOf` is their value. */
  kinds(): Option<string>[];
  kindOf(id: string): string;
  /** Stands beside the name in a list, in place of the chapter. */
  label(id: string): string | undefined;
  /** A few words on what the entry is to the active character. */
  note(id: string): string | undefined;
  extraEntries(): readonly ExtraEntry[];
  /** Controls that narrow one kind or chapter further, and the test that they set up. */
  filterFor(kind: string, chapter: string): { Controls: ComponentType; keeps(id: string): boolean } | undefined;
  /** Where this reader uses a rule whose entry names that `tool`, if anywhere. */
  toolFor(tool: string, page: { id: string; chapter: string }): string | undefined;
  Actions: ComponentType<{ id: string }>;
  /** Rolls an entry's `dice`, whichever game it is from. */
  DiceButton: ComponentType<{ dice: string }>;
  TableButton: ComponentType<TableButtonProps>;
  Details: ComponentType<DetailsProps>;
}
