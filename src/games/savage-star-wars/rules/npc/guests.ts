import type { Character } from "../format/character";
import { notingTokens } from "../tokens/npc-tokens";
import { afterRecasting, distinctName } from "./making";
import { notingStock } from "./stock";

type Rolls = NonNullable<Character["rolls"]>;

/** An actor kept inside another's record: a character's ally, or one of the table's combatants. */
export interface Guest {
  id: string;
  actor: Character;
}

/** What a record holds for its guests. Their open rolls lie together, apart from them, each marked with its `owner`. */
interface Lodging<One extends Guest> {
  guests: One[];
  rolls?: Rolls;
  /** The game master's red tokens. */
  reds: number;
}

/** How one kind of record keeps its guests. */
export interface Host<State, One extends Guest = Guest> {
  read(state: State): Lodging<One>;
  write(state: State, lodging: Lodging<One>): State;
  /** Whether this guest may spend the game master's reds. */
  borrows(guest: One): boolean;
}

const rollsWhere = (rolls: Rolls = {}, test: (owner?: string) => boolean): Rolls =>
  Object.fromEntries(Object.entries(rolls).filter(([, { owner }]) => test(owner)));

const withReds = (actor: Character, reds: number): Character => ({
  ...actor,
  tokens: { ...actor.tokens, red: actor.tokens.red + reds },
});

export const findGuest = <State, One extends Guest>(
  host: Host<State, One>,
  state: State,
  id: string,
): One | undefined => host.read(state).guests.find((guest) => guest.id === id);

/** A guest as it plays: with its rolls, and the reds that it may borrow beside its own tokens. */
export function guestActor<State, One extends Guest>(host: Host<State, One>, state: State, guest: One): Character {
  const { rolls, reds } = host.read(state);
  const actor = { ...guest.actor, rolls: rollsWhere(rolls, (owner) => owner === guest.id) };
  return withReds(actor, host.borrows(guest) ? reds : 0);
}

/** Plays for a guest. Its own reds go first, since nobody else may use them. It has no session to tally. */
export function playGuest<State, One extends Guest>(
  host: Host<State, One>,
  state: State,
  guest: One,
  play: (actor: Character) => Character,
): State {
  const { guests, rolls, reds } = host.read(state);
  const lent = host.borrows(guest) ? reds : 0;
  const { rolls: open = {}, tally, ...played } = play(guestActor(host, state, guest));
  const returned = Math.min(lent, played.tokens.red);
  const actor = notingStock(guest.actor, notingTokens(guest.actor, withReds(played, -returned)));
  const own = Object.values(open).map((roll) => [roll.id, { ...roll, owner: guest.id }] as const);
  return host.write(state, {
    guests: guests.map((one) => (one.id === guest.id ? { ...one, actor } : one)),
    rolls: { ...rollsWhere(rolls, (owner) => owner !== guest.id), ...Object.fromEntries(own) },
    reds: reds - lent + returned,
  });
}

/** A namesake gets a letter. */
export function addGuests<State, One extends Guest>(host: Host<State, One>, state: State, newcomers: One[]): State {
  return newcomers.reduce((current, one) => {
    const lodging = host.read(current);
    const taken = lodging.guests.map(({ actor }) => actor.name);
    const named = { ...one, actor: { ...one.actor, name: distinctName(one.actor.name, taken) } };
    return host.write(current, { ...lodging, guests: [...lodging.guests, named] });
  }, state);
}

export function amendGuest<State, One extends Guest>(
  host: Host<State, One>,
  state: State,
  id: string,
  changes: Partial<Character>,
): State {
  const lodging = host.read(state);
  const guests = lodging.guests.map((one) =>
    one.id === id ? { ...one, actor: afterRecasting(one.actor, { ...one.actor, ...changes }) } : one,
  );
  return host.write(state, { ...lodging, guests });
}

export function removeGuests<State, One extends Guest>(host: Host<State, One>, state: State, ids: string[]): State {
  const { guests, rolls, reds } = host.read(state);
  return host.write(state, {
    guests: guests.filter(({ id }) => !ids.includes(id)),
    rolls: rollsWhere(rolls, (owner = "") => !ids.includes(owner)),
    reds,
  });
}
