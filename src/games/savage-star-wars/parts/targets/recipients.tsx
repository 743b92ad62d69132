import type { JSX } from "preact";
import { OneOf } from "../../../../ui/choices";
import { activeSeat } from "../../dispatch/seat-keys";
import { actorSeatOf } from "../../dispatch/seats";
import { tableFor } from "../../dispatch/targets";
import type { Address } from "../../rules/format/address";
import { addressOf, playersIn, type Figure } from "../../rules/table/company";
import { combatantName } from "../../words/npc/table";
import { othersText as t } from "../../words/others";

/** The other players at the active character's table. */
export function fellowPlayers(): Figure[] {
  const seat = actorSeatOf(activeSeat());
  const table = tableFor(seat);
  return table ? playersIn(table).filter(({ id }) => id !== seat.atTable()) : [];
}

export const recipient = (one: Figure): { to: Address; name: string } => ({
  to: addressOf(one),
  name: combatantName(one),
});

interface RecipientsProps {
  players: Figure[];
  chosen: Figure;
  onChoose: (id: string) => void;
}

export const Recipients = ({ players, chosen, onChoose }: RecipientsProps): JSX.Element => (
  <OneOf
    label={t.toWhom}
    options={players.map((one) => ({ value: one.id, label: combatantName(one) }))}
    value={chosen.id}
    onChange={onChoose}
  />
);
