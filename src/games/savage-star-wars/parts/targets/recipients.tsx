import type { JSX } from "preact";
import { OneOf } from "../../../../ui/choices";
import { activeSeat } from "../../dispatch/seat-keys";
import { actorSeatOf } from "../../dispatch/seats";
import { tableFor } from "../../dispatch/targets";
import type { Address } from "../../rules/format/summary";
import { addressOf } from "../../rules/table/company";
import { playersOf, type PlayerSeat } from "../../rules/table/table";
import { combatantName } from "../../words/npc/table";
import { othersText as t } from "../../words/others";

/** The other players at the active character's table. */
export function fellowPlayers(): PlayerSeat[] {
  const seat = actorSeatOf(activeSeat());
  const table = tableFor(seat);
  return table ? playersOf(table).filter(({ id }) => id !== seat.atTable()) : [];
}

export const recipient = (one: PlayerSeat): { to: Address; name: string } => ({
  to: addressOf(one),
  name: combatantName(one),
});

interface RecipientsProps {
  players: PlayerSeat[];
  chosen: PlayerSeat;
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
