import { range } from "../../data/rules/situations.yaml";
import type { Effect } from "../../data/schema/effect";
import {
  CIRCUMSTANCES,
  findCircumstance,
  kindOf,
  specialisationsOf,
  type DeclaredCircumstance,
} from "../character/catalog";
import { factsOf } from "../character/facts";
import { saidToLack } from "../character/on-paper";
import { effectsOf, holds, type Facts, type Held, type Profile } from "../character/profile";
import { concerns, ownedSpecialisations } from "../character/traits";
import { isSwitchedIn, targetFacts } from "./against";
import type { RollRequest } from "./request";
import { declaredForActions, switched } from "./situation";

export interface RollSwitch {
  circumstance: DeclaredCircumstance;
  on: boolean;
  /** The character's own features that it calls on; none for a situation that anybody may be in. */
  sources: string[];
  /** What it adds to the total by itself. */
  add: number;
}

type RollEffect = Extract<Effect, { on: string[] }>;

const TRAIT_EFFECTS = ["roll", "ignore", "reroll", "extra-die", "wild-die", "auto-fail", "aftermath"] as const;
const DEFAULTED = CIRCUMSTANCES.filter(({ onByDefault, onDuring }) => onByDefault || onDuring);

/** The circumstances that hold for this roll. */
export function rollFacts(profile: Profile, request: RollRequest): Set<string> {
  const facts = new Set([
    ...factsOf(profile),
    ...declaredForActions(profile.character),
    ...(request.purposes ?? []),
    ...targetFacts(request),
  ]);
  for (const { id, onByDefault, onDuring = "" } of DEFAULTED) if (onByDefault || facts.has(onDuring)) facts.add(id);
  for (const [id, on] of Object.entries(request.switches ?? {})) {
    if (on) facts.add(id);
    else facts.delete(id);
  }
  if (request.against?.[0]?.across?.steady) facts.delete("running");
  const { trait = "", specialisation = "" } = request;
  if (countsAsSpecialised(profile, trait, specialisation)) facts.add("specialised");
  // A named attribute roll resists or recovers: the choices of a turn and the light do not bear on it.
  if (request.purposes && kindOf(trait) === "attribute") facts.add("no-action");
  if (request.kind === "damage" && request.strength) facts.add("strength-damage");
  return facts;
}

export const isDeflection = (request: RollRequest): boolean => isSwitchedIn(request, "deflection");

/** A shot sent back is rolled with Fighting, but is no blow and no action of the turn, and it travels. */
function bearsOnDeflection({ effect, feature }: Held<RollEffect>, request: RollRequest): boolean {
  const switches = (effect.when ?? [])
    .flatMap((id) => findCircumstance(id) ?? [])
    .filter(({ scope }) => scope === "roll");
  if (switches.some(({ keptFor }) => keptFor === "turn")) return false;
  const subjects = switches.length > 0 ? [request, { trait: "skill/shooting" }] : [request];
  return feature.id === range.id || subjects.every((subject) => concerns(effect.on, feature, subject));
}

export function aboutRoll<Kind extends RollEffect>(held: Held<Kind>[], request: RollRequest): Held<Kind>[] {
  return isDeflection(request)
    ? held.filter((one) => bearsOnDeflection(one, request))
    : held.filter(({ effect, feature }) => concerns(effect.on, feature, request));
}

/** The switches that could change this roll, and no others. */
export function switchesFor(profile: Profile, request: RollRequest): RollSwitch[] {
  if (!request.trait) return [];
  const facts: Facts = rollFacts(profile, request);
  const types = request.kind === "damage" ? (["damage"] as const) : TRAIT_EFFECTS;
  const find = (id: string): DeclaredCircumstance | undefined => findCircumstance(id, profile.character);
  const isSettled = (id: string): boolean => {
    const scope = find(id)?.scope ?? "automatic";
    return scope === "automatic" || (scope === "purpose" && !!request.purposes && request.switches?.[id] === undefined);
  };

  const switches = new Map<string, RollSwitch>();
  const candidates = types.flatMap((type) => effectsOf(profile, type) as Held<RollEffect>[]);
  for (const { effect, feature } of aboutRoll(candidates, request)) {
    const { when = [], unless = [] } = effect;
    const ruledOut =
      when.some((id) => isSettled(id) && !facts.has(id)) || unless.some((id) => isSettled(id) && facts.has(id));
    if (ruledOut) continue;
    for (const id of [...when, ...unless]) {
      const circumstance = find(id);
      if (!circumstance || isSettled(id)) continue;
      const offered = switches.get(id) ?? { circumstance, on: facts.has(id), sources: [], add: 0 };
      const decides = when.includes(id) && holds(effect, new Set([...facts, id]));
      if (decides && "add" in effect) offered.add += effect.add ?? 0;
      const personal = feature.origin !== "rule" && (when.includes(id) || !circumstance.declaredBy.universal);
      if (personal && !offered.sources.includes(feature.id)) offered.sources.push(feature.id);
      switches.set(id, offered);
    }
  }
  return [...switches.values()];
}

export function withSwitch<Request extends RollRequest>(request: Request, id: string, on: boolean): Request {
  return { ...request, switches: switched(request.switches, id, on) };
}

/** The specialities of a skill that one of the character's own features singles out. */
export function specialisationsThatMatter(profile: Profile, skill: string): string[] {
  const own = TRAIT_EFFECTS.flatMap((type) => effectsOf(profile, type) as Held<RollEffect>[]).filter(
    ({ feature }) => feature.origin !== "rule",
  );
  const singledOut = (specialisation: string): boolean =>
    own.some(
      ({ effect: { on }, feature }) =>
        concerns(on, feature, { trait: skill, specialisation }) && !concerns(on, feature, { trait: skill }),
    );
  return specialisationsOf(skill, profile.character)
    .map(({ id }) => id)
    .filter(singledOut);
}

/** A stat block lists no specialisations, and counts as having them all. */
export function countsAsSpecialised(profile: Profile, skill: string, specialisation: string): boolean {
  const { character } = profile;
  if (character.onPaper) return !saidToLack(character, skill, specialisation);
  return !!character.npc || ownedSpecialisations(profile, skill).includes(specialisation);
}
