import { isExtra } from "../character/members";
import type { Character } from "../format/character";
import { stateOf } from "./state";

/** An Extra who is down answers nothing. The questions stay stored, since undoing the fall makes them count again. */
export const withLiveAsks = (body: Character): Character =>
  body.asked && isExtra(body) && stateOf(body) === "down" ? { ...body, asked: undefined } : body;
