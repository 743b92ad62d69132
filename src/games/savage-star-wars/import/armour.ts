import { fold } from "../../../i18n/fold";
import type { OutlinedItem } from "./outline";

/** Natural armour adds to the best that is worn over it. */
export function armourOf(gear: OutlinedItem[]): number {
  const worn = gear.filter(({ equipped = true }) => equipped);
  const best = worn.reduce((most, { armour = 0, isNatural }) => (isNatural ? most : Math.max(most, armour)), 0);
  return worn.reduce((sum, { armour = 0, isNatural }) => (isNatural ? sum + armour : sum), best);
}

/** Only armour on the torso counts. What another piece gives is noted on it. */
export const armoured = (item: OutlinedItem, armour: number | undefined, coversTorso: boolean): OutlinedItem => ({
  ...item,
  kind: "armour",
  ...(coversTorso || !armour ? { armour } : { armour: 0, notes: `+${armour}\n${item.notes}`.trim() }),
});

const TORSO = /\b(torso|chest|body|torse|tronc|corps|poitrine)\b/;
const LIMB = /\b(head|face|arms?|legs?|hands|feet|tete|visage|bras|jambes?|mains|pieds)\b/;
/** "No helmet" and "with a helmet" are said of a suit. */
const OF_A_SUIT = /\b(and|with|without|no|not|except|plus|also|et|avec|sans|sauf)\b|[&+]/;
const LIMB_PIECE =
  /\b(helm(et)?|coif|cap|hat|mask|bracer|vambrace|gauntlet|glove|greave|legging|boot|casque|heaume|masque|brassard|gant(elet)?|jambiere|botte)s?\b/;

/** A stat block names the parts that a piece covers, or leaves its name to tell. */
export function coversTorso({ name, notes = "" }: OutlinedItem): boolean {
  const [called, said] = [fold(name), fold(notes)];
  if (TORSO.test(said)) return true;
  if (LIMB.test(said) && !OF_A_SUIT.test(said.replace(/\b(and|et)\b|&/g, ""))) return false;
  return !LIMB_PIECE.test(called) || OF_A_SUIT.test(called);
}
