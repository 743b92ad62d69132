import { dequal } from "dequal/lite";
import { afterChoice } from "../build/rebuild";
import type { CustomEntry } from "../format/build";
import type { Character } from "../format/character";
import type { Copy } from "../format/copy";
import type { Power } from "../format/force";
import type { Item, Weapon } from "../format/gear";
import { designMarks, FIELDS_OF, sourcesIn, type CopiedList, type Source } from "./copies";
import { itemDesign } from "./designs";
import { entryOrigin, isSameEntry, renamed } from "./entries";
import { compareMarks, marksOf, type Fields, type Marks } from "./marks";
import { entriesOffered, entriesTaken, notHeld, withOffers } from "./offers";
import { idsOf, type MemberOf, type Pack } from "./pack";
import { isAhead } from "./versions";

/** With these fields as `design` has them, or without those that it lacks. */
function taking<Whole extends object>(copy: Whole, design: Fields, fields: readonly string[]): Whole {
  const taken = { ...copy, ...Object.fromEntries(fields.map((field) => [field, design[field]])) };
  return Object.fromEntries(Object.entries(taken).filter(([, value]) => value !== undefined)) as Whole;
}

/**
 * For a copy that has no marks. Editing an entry detaches it, so an entry holds no change of the player's. On a power or
 * an item, whatever differs may be one, and the notes in the player's own pack may have come from this very copy.
 */
function assumedMarks<Name extends CopiedList>(list: Name, mine: Fields, { pack, member }: Source<Name>): Marks {
  if (list === "entries") return marksOf(mine);
  return { ...designMarks(list, member), ...(pack.own && marksOf({ notes: "" })) };
}

/** An unchanged copy is returned as it is. */
function follow<Name extends CopiedList, Held extends MemberOf<Name> & Copy>(
  list: Name,
  copy: Held,
  { pack, member }: Source<Name>,
  take: (stale: string[]) => Held,
  gaps: string[],
): Held {
  const mine = FIELDS_OF[list](copy);
  const { version, marks: former } = copy.taken ?? { version: 0, marks: assumedMarks(list, mine, { pack, member }) };
  if (isAhead(version, pack)) return copy;
  const { stale, marks } = compareMarks(mine, former, designMarks(list, member), gaps);
  const taken = { version: pack.version, marks };
  if (stale.length === 0 && dequal(taken, copy.taken)) return copy;
  return { ...(stale.length > 0 ? take(stale) : copy), pack: copy.pack ?? pack.id, origin: member.id, taken };
}

/** A copy that names no pack follows the one that the pickers take that member from. */
const sourceOf = <Name extends CopiedList>(sources: Source<Name>[], copy: Copy): Source<Name> | undefined =>
  sources.findLast(({ pack, member }) => member.id === copy.origin && (!copy.pack || idsOf(pack).includes(copy.pack)));

function followEntry(copy: CustomEntry, sources: Source<"entries">[]): CustomEntry {
  const source = copy.pack
    ? sourceOf(sources, { ...copy, origin: entryOrigin(copy) })
    : sources.find(({ member }) => isSameEntry(member, copy));
  if (!source) return copy;
  const take = (stale: string[]): CustomEntry => taking(copy, renamed(source.member, copy.id), stale);
  return follow("entries", copy, source, take, ["text"]);
}

function followPower(copy: Power, sources: Source<"powers">[], gaps: string[]): Power {
  const source = sourceOf(sources, copy);
  return source ? follow("powers", copy, source, (stale) => taking(copy, source.member, stale), gaps) : copy;
}

/** The shots left stay, within a new full load. A weapon whose shots were not counted starts full. */
function withLoad(before: Weapon, after: Weapon): Weapon {
  if (after.shots === before.shots || after.shots === 0) return after;
  return { ...after, ammunition: before.shots === 0 ? after.shots : Math.min(before.ammunition, after.shots) };
}

function takeItem(copy: Item, member: Source<"gear">["member"], stale: string[]): Item {
  const { weapon: wanted, ...design } = itemDesign(member);
  const { weapon: held, ...item } = copy;
  const isOfWeapon = (field: string): boolean => field in { ...held, ...wanted };
  const rest = taking(
    item,
    design,
    stale.filter((field) => !isOfWeapon(field)),
  );
  if (!wanted) return rest;
  if (!held) return { ...rest, weapon: { ...wanted, ammunition: wanted.shots } };
  return { ...rest, weapon: withLoad(held, taking(held, wanted, stale.filter(isOfWeapon))) };
}

function followItem(copy: Item, sources: Source<"gear">[], gaps: string[]): Item {
  const source = sourceOf(sources, copy);
  return source ? follow("gear", copy, source, (stale) => takeItem(copy, source.member, stale), gaps) : copy;
}

/** The same list if no member changes. */
function mapped<Held>(copies: Held[], change: (copy: Held) => Held): Held[] {
  const changed = copies.map(change);
  return changed.some((copy, index) => copy !== copies[index]) ? changed : copies;
}

const designsOf = ({ custom, powers, gear, allies }: Character): unknown[] => [
  custom.map(FIELDS_OF.entries),
  powers.map(FIELDS_OF.powers),
  gear.map(FIELDS_OF.gear),
  allies?.map(({ actor }) => designsOf(actor)),
];

/** Whether catching up changed more than what the copies remember. */
export const changesFigures = (before: Character, after: Character): boolean =>
  before !== after && !dequal(designsOf(before), designsOf(after));

/** What new figures bring with them: the entries that they now name, their points and funds, and the end of a switch. */
function settled(before: Character, after: Character, packs: readonly Pack[]): Character {
  const whole = withOffers(after, entriesTaken(notHeld(entriesOffered(packs), after.custom), after));
  const hasSwitch = (id: string): boolean => !whole.custom.some((entry) => entry.id === id && !entry.switchName);
  return afterChoice(before, { ...whole, stances: whole.stances.filter(hasSwitch) });
}

function catchUpActor<Actor extends Character>(actor: Actor, packs: readonly Pack[], gaps: string[]): Actor {
  const sources = {
    entries: sourcesIn(packs, "entries"),
    powers: sourcesIn(packs, "powers"),
    gear: sourcesIn(packs, "gear"),
  };
  const custom = mapped(actor.custom, (copy) => followEntry(copy, sources.entries));
  const powers = mapped(actor.powers, (copy) => followPower(copy, sources.powers, gaps));
  const gear = mapped(actor.gear, (copy) => followItem(copy, sources.gear, gaps));
  if (custom === actor.custom && powers === actor.powers && gear === actor.gear) return actor;
  const after = { ...actor, custom, powers, gear };
  return changesFigures(actor, after) ? { ...after, ...settled(actor, after, packs) } : after;
}

/**
 * The character with each copy as its pack now has it, but for the fields that the player changed. It depends on no
 * version in between, and returns the very same character when nothing is behind. What a pack has dropped stays.
 */
export function catchUp(character: Character, packs: readonly Pack[]): Character {
  const gaps = character.lacks?.includes("notes") ? ["notes"] : [];
  const leader = catchUpActor(character, packs, gaps);
  if (!leader.allies) return leader;
  const allies = mapped(leader.allies, (ally) => {
    const actor = catchUpActor(ally.actor, packs, gaps);
    return actor === ally.actor ? ally : { ...ally, actor };
  });
  return allies === leader.allies ? leader : { ...leader, allies };
}
