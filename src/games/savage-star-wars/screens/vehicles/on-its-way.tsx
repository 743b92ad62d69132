import type { JSX } from "preact";
import { listed } from "../../../../i18n/format";
import { Notice } from "../../../../ui/layout";
import type { KnownCraft } from "../../dispatch/crafts";
import { undeliveredIn } from "../../rules/others/ledger";
import { activeCharacter } from "../../state/active-character";
import { about } from "../../words/npc/names";
import { bodyText } from "../../words/others";
import { t } from "./words";

/** What this player has sent to a vehicle whose device is out of touch, and which its figures do not show yet. */
export function OnItsWay({ craft }: { craft: KnownCraft }): JSX.Element | null {
  const sent = craft.seat ? [] : undeliveredIn(activeCharacter.value ?? {}).filter(({ to }) => to.id === craft.to.id);
  return sent.length > 0 ? <Notice>{about(t.waitsFor(t.itsOwner), listed(sent.map(bodyText)))}</Notice> : null;
}
