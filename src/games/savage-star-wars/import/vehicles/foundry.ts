import { effectsOn, IDLE_ON_ITEMS, systemOf, weaponOf } from "../foundry";
import { idleFields, type Fields } from "../json-fields";
import { isBlank } from "../json-items";
import type { Ledger } from "../ledger";
import { checkLimit } from "../limits";
import { blankOutline, writeRating } from "../outline";
import { bare, signedNumber, splitOutside } from "../phrases";
import { takeFigures } from "./figures";
import type { VehicleOutline } from "./outline";
import { AMOUNT, amountOf, readSpeed } from "./speed";

/** Its Scale follows from its Size, and who is aboard is a matter of play. */
const IDLE = idleFields("initiative scale driver members autoCalc\\w+ source", ["wild-die.sides 6", "runningDie d?6"]);

/** A number, or a text in older versions. Its unit has had a field of its own only lately. */
function takeSpeed(system: Fields, vehicle: VehicleOutline): void {
  const text = system.text("topspeed") || system.text("topspeed.value");
  const unit = system.text("topspeed.unit");
  const stored = system.peek("topspeed.value") ?? system.peek("topspeed");
  const read = typeof stored === "number" ? { found: text, figure: stored, unit: "" } : readSpeed(text);
  const written = `Top Speed ${text} ${read?.unit ? "" : unit}`.trim();
  if (read?.figure) vehicle.speed = { written, figure: read.figure, unit: read.unit || unit, usual: "mph" };
  if (text && read?.found !== text) vehicle.unread.push(written);
}

/** `{ required: { max }, optional: { max } }`, `{ required }`, or what was typed in its place. */
function seatsAt(system: Fields, kind: "required" | "optional"): number | undefined {
  const [most, now, plain] = [".max", ".value", ""].map((key) => system.number(`crew.${kind}${key}`));
  return most || now || plain;
}

function takeCrew(system: Fields, vehicle: VehicleOutline): void {
  const typed = system.text("crew");
  const amounts = typed.match(new RegExp(AMOUNT, "giu"))?.map(amountOf);
  const crew = amounts?.reduce((sum, amount) => sum + amount) ?? seatsAt(system, "required");
  const passengers = seatsAt(system, "optional");
  Object.assign(vehicle.figures, { crew, passengers });
  if (passengers || /\D/.test(typed)) vehicle.notes.push(`Crew ${typed || `${crew ?? 1}+${passengers}`}`);
}

/** Recent vehicles have dice for all five, which count only where they are switched on. */
function attributesOf(system: Fields): string[] {
  const all = system.child("attributes");
  const rated = ["agility", "smarts", "spirit", "strength", "vigor"].flatMap((name) => {
    const [sides, modifier = 0] = [all.number(`${name}.die.sides`), all.number(`${name}.die.modifier`)];
    const isOn = all.peek(`${name}.enabled`) ?? (sides !== 4 || modifier !== 0);
    return sides && isOn ? `${name} ${writeRating({ sides, modifier })}` : [];
  });
  return rated.length > 0 ? [rated.join(", ")] : [];
}

function addWeapon(name: string, fields: Fields, vehicle: VehicleOutline): void {
  const reported: string[] = [];
  const item = weaponOf({ name, quantity: fields.number("quantity"), notes: fields.prose("notes") }, fields, reported);
  const toHit = signedNumber(String(fields.peek("actions.traitMod") || fields.peek("actions.skillMod") || ""));
  if (toHit > 0) for (const key of ["traitMod", "skillMod"]) fields.take(`actions.${key}`);
  const notes = [item.notes, toHit > 0 && `+${toHit} to hit`].filter(Boolean).join("\n");
  const heavy = fields.take("isHeavyWeapon") === true;
  // Its notes are reported with its mounting.
  vehicle.unread.push(...reported.filter((line) => !notes.includes(line.slice(name.length + 2))));
  const quantity = item.quantity === 1 ? undefined : item.quantity;
  vehicle.gear.push({ ...item, quantity, notes, weapon: item.weapon && { ...item.weapon, heavy } });
}

function addItem(item: Fields, marksMounts: boolean, vehicle: VehicleOutline): void {
  const [name, fields] = [item.text("name"), systemOf(item)];
  if (isBlank(name, systemOf(item)) && effectsOn(item).length === 0) return;
  for (const key of ["weight", "equipped", "equipStatus"]) fields.take(key);
  // Where some weapons are marked as the vehicle's, the others are in its hold.
  const isMounted = (fields.take("isVehicular") === true || !marksMounts) && item.text("type") === "weapon";
  if (isMounted) addWeapon(name, fields, vehicle);
  else vehicle.fittings.push(name);
  const quantity = (!isMounted && fields.number("quantity")) || 1;
  const text = isMounted ? fields.prose("description") : fields.prose("notes", "description");
  const title = quantity > 1 ? `${quantity} × ${name}` : name;
  if (text || !isMounted) vehicle.notes.push([title, text].filter(Boolean).join(": "));
  vehicle.unread.push(
    ...effectsOn(item).map(({ changes }) => `${name}: ${changes}`),
    ...fields.leftOver(name, IDLE_ON_ITEMS),
  );
}

/** Foundry has no field for heavy armour or shields: people write them in the description, or as an item. */
function takeFittings(texts: string[], vehicle: VehicleOutline): void {
  const entries = texts.flatMap((text) => splitOutside(text, /[,;\n•]|\.(?= |$)/g));
  vehicle.fittings = vehicle.fittings.concat(entries.map((entry) => bare(entry.replace(/^\s*notes? ?:/i, ""))));
  const written: VehicleOutline = { ...vehicle, figures: {}, notes: [], unread: [], fittings: [] };
  const ledger: Ledger = { outline: blankOutline(""), understood: [] };
  takeFigures(vehicle.fittings.join("\n"), written, ledger);
  vehicle.figures.shields ??= written.figures.shields;
}

export function readFoundryVehicle(actor: Fields): VehicleOutline {
  const system = systemOf(actor);
  const description = system.prose("description", "details.biography.value", "details.notes");
  const vehicle: VehicleOutline = {
    name: actor.text("name"),
    model: system.text("classification"),
    figures: {
      size: system.number("size") ?? system.number("stats.size"),
      handling: system.number("handling"),
      toughness: system.number("toughness.total") ?? system.number("toughness.value"),
      armour: system.number("toughness.armor"),
      woundLimit: system.number("wounds.max") || undefined,
      shields: system.number("additionalStats.shields.max") || system.number("additionalStats.shields.value"),
    },
    steeredWith: system.text("driver.skill") || system.text("driver.skillAlternative"),
    fittings: [],
    gear: [],
    notes: [description],
    unread: attributesOf(system),
  };
  takeSpeed(system, vehicle);
  takeCrew(system, vehicle);
  const items = actor.list("items");
  const marksMounts = items.some((item) => item.peek("type") === "weapon" && systemOf(item).peek("isVehicular"));
  for (const item of items) addItem(item, marksMounts, vehicle);
  checkLimit("actorCharacters", description.length);
  takeFittings([description], vehicle);
  const effects = effectsOn(actor).filter(({ isCopy }) => !isCopy);
  vehicle.unread.push(...effects.map(({ name, changes }) => `${name}: ${changes}`), ...system.leftOver("", IDLE));
  return vehicle;
}
