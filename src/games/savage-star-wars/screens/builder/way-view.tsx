import { Route } from "lucide-preact";
import type { JSX } from "preact";
import { counted } from "../../../../i18n/format";
import { translations } from "../../../../i18n/translations";
import { costOfWay, isBlocked, isShutOut, withinReach, type Prerequisite, type Way } from "../../rules/build/way";
import { dieAt } from "../../rules/character/die-steps";
import type { Profile } from "../../rules/character/profile";
import { t as words } from "../../words/build/build";
import { describeCheck } from "../../words/entries/describe-requirement";
import { nameOf, specialisationName } from "../../words/names";

const t = translations({
  way: { en: "The way", fr: "Le chemin" },
  cost: { en: "Cost, before the Edge itself", fr: "Coût, avant l’Atout lui-même" },
  obstacles: { en: "Cannot be bought", fr: "Ne s’achète pas" },
  later: { en: (edge: string) => `${edge} (later)`, fr: (edge) => `${edge} (plus tard)` },
  attributes: {
    en: (count: number) => counted(count, "attribute point"),
    fr: (count) => `${counted(count, "point")} d’attribut`,
  },
  skills: {
    en: (count: number) => counted(count, "skill point"),
    fr: (count) => `${counted(count, "point")} de compétence`,
  },
  edges: { en: (count: number) => counted(count, "Edge"), fr: (count) => counted(count, "Atout") },
  addAll: { en: "Add with its prerequisites", fr: "Ajouter avec ses prérequis" },
  addMissing: { en: "Add its prerequisites", fr: "Ajouter ses prérequis" },
});

function describe(one: Prerequisite): string {
  if (one.type === "die") return `${nameOf(one.trait)}\u00a0${dieAt(one.step)}`;
  if (one.type === "specialisation") return `${nameOf(one.skill)} (${specialisationName(one.skill, one.id)})`;
  return one.later ? t.later(nameOf(one.pick.id)) : nameOf(one.pick.id);
}

interface Props {
  id: string;
  way: Way;
  /** The character without the Edge. */
  profile: Profile;
  /** The Edge is on the sheet already. */
  held?: boolean;
  /** Absent for an advance, which is too small to pay for an Edge and the way to it. */
  onFollow?: (way: Way, withTheEdge: boolean) => void;
}

/** What an Edge still needs, what that costs, and a button that takes it. */
export function WayView({ id, way, profile, held, onFollow }: Props): JSX.Element | null {
  if (way.missing.length === 0) return null;
  const cost = costOfWay(profile, way);
  const costs = (["attributes", "skills", "edges"] as const).flatMap((kind) => (cost[kind] ? t[kind](cost[kind]) : []));
  const withTheEdge = !held && !isBlocked(way);
  const action = withTheEdge ? t.addAll : t.addMissing;
  return (
    <div class="way">
      {!isShutOut(way) && <small>{words.labelled(t.way, way.missing.map(describe).join(" › "))}</small>}
      {!isShutOut(way) && costs.length > 0 && <small>{words.labelled(t.cost, costs.join(", "))}</small>}
      {way.obstacles.length > 0 && (
        <small class="warning">{words.labelled(t.obstacles, way.obstacles.map(describeCheck).join(", "))}</small>
      )}
      {onFollow && withinReach(way).length > 0 && (
        <button
          class="button small"
          aria-label={words.labelled(action, nameOf(id))}
          onClick={() => onFollow(way, withTheEdge)}
        >
          <Route size={18} /> {action}
        </button>
      )}
    </div>
  );
}
