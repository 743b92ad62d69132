import type { Games } from "../reference/build/game-data.ts";
import { savageData } from "./savage-star-wars/data/schema/game-data.ts";

/** Build time only: the games whose entries hold mechanics. The build finds the others by their `game.yaml`. */
export const gameData: Games = { "savage-star-wars": savageData };
