import { diff } from "../../../../patches/patch";
import type { Present } from "../format/messages";
import { moveIn } from "../others/ledger";
import type { Encounter } from "./library";
import { LIMITS, type Scene, type Table } from "./table";

/** Nothing, for an encounter that is only its NPCs. */
export const sceneOf = ({ id, name, notes = "", rewards = [] }: Encounter): Scene | undefined =>
  notes.trim() || rewards.length > 0
    ? { id, name, notes, rewards: rewards.map((gift) => ({ gift, given: false })) }
    : undefined;

const findScene = ({ scenes }: Table, id: string): Scene | undefined => scenes?.find((one) => one.id === id);

/** One that all its recipients have declined is on offer again. */
export function isGiven({ outbox = {} }: Table, { given, by }: Scene["rewards"][number]): boolean {
  const fates = Object.entries(outbox).flatMap(([id, { fate }]) => (moveIn(id) === by ? [fate] : []));
  return given && (fates.length === 0 || fates.some((fate) => fate !== "declined"));
}

export function closeScene({ scenes = [], ...table }: Table, id: string): Table {
  const left = scenes.filter((one) => one.id !== id);
  return left.length > 0 ? { ...table, scenes: left } : table;
}

/** The latest comes first. Starting an encounter that is still open does not offer again what it has given. */
export function openScene(table: Table, scene: Scene): Table {
  const spent = findScene(table, scene.id)?.rewards.filter((reward) => isGiven(table, reward)) ?? [];
  const rewards = scene.rewards.map(({ gift }) => {
    const place = spent.findIndex((one) => !diff(one.gift, gift));
    return (place >= 0 && spent.splice(place, 1)[0]) || { gift, given: false };
  });
  const { scenes = [] } = closeScene(table, scene.id);
  return { ...table, scenes: [{ ...scene, rewards }, ...scenes].slice(0, LIMITS.scenes) };
}

/** One of a scene's rewards. */
export interface Prepared {
  scene: string;
  place: number;
}

/** Nothing, unless this gift is still on offer there. */
export function withGiven(table: Table, { scene: id, place }: Prepared, gift: Present, by: string): Table | undefined {
  const scene = findScene(table, id);
  const reward = scene?.rewards[place];
  if (!reward || isGiven(table, reward) || diff(reward.gift, gift)) return undefined;
  const rewards = scene.rewards.with(place, { ...reward, given: true, by });
  return { ...table, scenes: table.scenes?.map((one) => (one === scene ? { ...scene, rewards } : one)) };
}
