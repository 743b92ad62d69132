import * as v from "valibot";
import { fold } from "../../../../i18n/fold";
import { vehicleWeapons } from "../../data/rules/vehicles.yaml";
import { LONGEST_NAME } from "../../rules/format/fields";
import { weaponSchema } from "../../rules/format/gear";
import { VEHICLE_LIMITS, type Mount } from "../../rules/format/vehicle";
import { writeDamage } from "../../rules/gear/damage-notation";
import { saysStun } from "../items";
import { anyOf, STUN_WORDS } from "../labels";
import { writeRating, type OutlinedItem } from "../outline";
import { bare, splitOutside } from "../phrases";
import type { Findings } from "./outline";

const word = (pattern: string): RegExp => new RegExp(`(?<!\\p{L})(?:${pattern})(?!\\p{L})`, "iu");

const HEAVY_WEAPON = "hw|heavy weapons?|armes? lourdes?";
/** In a name, "heavy" is only a calibre. */
const HEAVY = `${HEAVY_WEAPON}|heavy|lourde?s?|al`;
const FIXED = "(?:armes? )?(?:fixed|fixes?)(?:[ -](?:front|forward|weapon|mount|(?:[àa] l['’]|vers l['’])?avant))?";
const TWIN = "twin|dual|double|doubles|jumel[ée]e?s?|jumeaux|bitubes?";
const QUAD = "quad|quadruples?|quadritubes?|quadri\\p{L}+|quadlasers?";
const LINKED = "(?:fire[ -])?linked|(?:coupl|reli|li)[ée]e?s?";
const MARK = `${HEAVY}|${FIXED}|${TWIN}|${QUAD}|${LINKED}|${anyOf(STUN_WORDS)}`;

const SAYS = {
  heavyWeapon: word(HEAVY_WEAPON),
  heavy: word(HEAVY),
  fixed: word(FIXED),
  twin: word(TWIN),
  quad: word(QUAD),
  linked: word(LINKED),
};

const MARKS = new RegExp(word(MARK), "giu");

/** Says how a weapon is mounted, and nothing else: "HW", "Fixed Front", "dual linked". */
export const isOnlyMarks = (text: string): boolean => !!bare(text) && !/[\p{L}\d]/u.test(text.replace(MARKS, ""));

const AFTER_A_FIGURE = new RegExp(`(?<=(?:\\dd|[+/]|(?:AP|PA|RoF|CdT) )\\d{1,5}) (?=(?:${MARK})(?!\\p{L}))`, "giu");

/** "3d10 AP 10 HW" gets the comma that lets each be read. */
export const withMarksApart = (text: string): string => text.replace(AFTER_A_FIGURE, ", ");

/** "Cannons (Fixed): Range 150/300/600" would be read as a weapon with no figure, and then figures with no name. */
export const withMarksLast = (text: string): string =>
  text.replace(/ \(([^()\n]{1,60})\) ?: ?(.*?)\.?$/gm, (line, marks: string, figures: string) =>
    isOnlyMarks(marks) ? `: ${figures}, ${marks}` : line,
  );

const COUNTS: Record<string, number> = { two: 2, deux: 2, three: 3, trois: 3, four: 4, quatre: 4 };
const COUNT = new RegExp(`^(\\d{1,3}|${Object.keys(COUNTS).join("|")}) (?![mc]m )(?=.*\\p{L}s(?!\\p{L}))`, "iu");
const MISSILE = word("missiles?|torpedo(?:es)?|torpilles?|bombe?s?|rockets?|roquettes?|mines?");
const LAUNCHER = word("launchers?|tubes?|racks?|lance|lanceurs?");
/** What is a heavy weapon wherever it is mounted, if it pierces as much as the lightest laser cannon. */
const ORDNANCE = /cann?on|laser|missile|torp/i;
const LIGHTEST_PIERCING = 5;

type Link = (typeof vehicleWeapons.links)[number];

/** "4 linked lasers" are one quad weapon, and "2 twin lasers" are two weapons. */
function linkOf(words: string, quantity: number): { link?: Link; count: number } {
  const named = (id: string): Link | undefined => vehicleWeapons.links.find((row) => row.id === id);
  if (SAYS.quad.test(words)) return { link: named("quad"), count: quantity };
  const isTwin = SAYS.twin.test(words);
  // In French, "2 canons jumelés" are the two barrels.
  const countsBarrels = /jumel[ée]e?s/i.test(words) ? quantity === 2 || quantity === 4 : !isTwin && quantity <= 4;
  if (!isTwin && !SAYS.linked.test(words)) return { count: quantity };
  return { link: named(countsBarrels && quantity === 4 ? "quad" : "twin"), count: countsBarrels ? 1 : quantity };
}

const BONUS =
  /\+ ?(\d) (?:to |aux? |[àa] l['’]|en |de |pour )?(?:(damage|dmg|d[ée]g[âa]ts)|hit|attacks?|shooting|gunnery|attaque|toucher|tir|artillerie)(?: rolls?)?/giu;

/** "+1 to hit and +2 damage" only repeats what the link gives. */
const withoutLinkBonus = (text: string, link?: Link): string =>
  text.replace(BONUS, (found, figure, damage) => (Number(figure) === (damage ? link?.damage : link?.add) ? "" : found));

const FILLER = /(?<!\p{L})(?:and|et|included|inclus|compris)(?!\p{L})/giu;

const asWritten = ({ name, quantity = 1, notes, weapon, written }: OutlinedItem): string => {
  const { dice, strength = false, bonus = 0, armourPiercing, range, rateOfFire, shots } = weapon ?? {};
  const figures = [
    dice && writeDamage({ dice, strength, bonus }, "Str"),
    armourPiercing && `AP ${armourPiercing}`,
    range?.join("/"),
    rateOfFire && `RoF ${rateOfFire}`,
    shots && `Shots ${shots}`,
    notes,
  ].filter(Boolean);
  return (
    written ?? `${quantity === 1 ? "" : `${quantity} × `}${name}${figures.length > 0 ? ` (${figures.join(", ")})` : ""}`
  );
};

interface Battery {
  mount: Omit<Mount, "id">;
  count: number;
  item: OutlinedItem;
}

function batteryOf(item: OutlinedItem, { assumed, unread }: Findings): Battery | undefined {
  const [counted = "", figure = ""] = (item.quantity === undefined && COUNT.exec(item.name)) || [];
  const quantity = counted ? (COUNTS[fold(figure)] ?? Number(figure)) : Math.max(1, item.quantity ?? 1);
  const name = item.name.slice(counted.length);
  const parts = splitOutside(item.notes ?? "", /[,;\n]|\.(?= |$)/g).map(bare);
  // A mark counts where it opens its words, and not in "cannot be fixed".
  const marks = parts.filter((part) => part.search(MARKS) === 0).join(", ");
  const words = `${name}, ${marks}`;
  const isRounds = MISSILE.test(name) && !LAUNCHER.test(name) && quantity > 1 && !item.weapon?.shots;
  const { link, count } = linkOf(words, isRounds ? 1 : quantity);
  const { bonus = 0, shots = isRounds ? quantity : 0 } = item.weapon ?? {};
  const included = link && bonus >= link.damage ? link.damage : 0;
  const isHeavy =
    item.weapon?.heavy ||
    SAYS.heavyWeapon.test(name) ||
    parts.some((part) => SAYS.heavy.test(part) && (isOnlyMarks(part) || part.search(SAYS.heavyWeapon) === 0));
  const { specialisation: _, ...figures } = item.weapon ?? {};
  const checked = v.safeParse(
    weaponSchema,
    JSON.parse(
      JSON.stringify({
        ...figures,
        skill: "skill/gunnery",
        bonus: bonus - included,
        shots,
        ammunition: shots,
        stun: saysStun(item.notes) || undefined,
        heavy: isHeavy || undefined,
        linked: link?.id,
      }),
    ),
  );
  if (!checked.success) return undefined;
  const { dice, strength, range, armourPiercing } = checked.output;
  // A vehicle has no Strength to add, and one die alone may be its gunner's.
  if (strength || dice.length < (range || armourPiercing ? 1 : 2)) return undefined;
  if (included) assumed.push({ kind: "link-counted", weapon: name, bonus: included });
  const left = [
    ...parts.filter((part) => /[\p{L}\d]/u.test(withoutLinkBonus(part, link).replace(MARKS, "").replace(FILLER, ""))),
    item.skillDie && writeRating(item.skillDie),
    item.armour && `+${item.armour}`,
    item.parry && `Parry ${item.parry}`,
    link && count === 1 && quantity === 3 && `× ${quantity}`,
  ].filter(Boolean);
  if (left.length > 0 || name.length > LONGEST_NAME) unread.push([name, left.join(", ")].filter(Boolean).join(": "));
  const mount = {
    name: name.slice(0, LONGEST_NAME),
    weapon: checked.output,
    ...(SAYS.fixed.test(words) && { fixed: true }),
  };
  return { mount, count, item };
}

/** Many sources take it for granted. One that marks any weapon as heavy is believed about the others. */
function assumeHeavy(batteries: Battery[], { assumed }: Findings): void {
  if (batteries.some(({ mount }) => mount.weapon.heavy)) return;
  for (const { name, weapon } of batteries.map(({ mount }) => mount)) {
    if (!ORDNANCE.test(name) || weapon.armourPiercing < LIGHTEST_PIERCING) continue;
    weapon.heavy = true;
    assumed.push({ kind: "heavy", weapon: name });
  }
}

/** One for each station. A weapon with no damage, or past what a design holds, is kept as text. */
export function mountsOf(items: OutlinedItem[], found: Findings): Mount[] {
  const batteries: Battery[] = [];
  for (const item of items) {
    const battery = batteries.length < VEHICLE_LIMITS.weapons ? batteryOf(item, found) : undefined;
    if (battery) batteries.push(battery);
    else found.unread.push(asWritten(item));
  }
  assumeHeavy(batteries, found);
  let room = VEHICLE_LIMITS.weapons - batteries.length;
  const mounts = batteries.flatMap(({ mount, count, item }) => {
    if (count - 1 > room) {
      found.unread.push(asWritten(item));
      return mount;
    }
    room -= count - 1;
    const numbered = (place: number): string => `${mount.name.slice(0, LONGEST_NAME - 3)} ${place + 1}`;
    return count === 1 ? mount : Array.from({ length: count }, (_, place) => ({ ...mount, name: numbered(place) }));
  });
  return mounts.map((mount, place) => ({ id: `weapon-${place + 1}`, ...mount }));
}
