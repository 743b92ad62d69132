import { profileOf } from "../character/profile";
import { ownedSpecialisations } from "../character/traits";
import type { Character } from "../format/character";
import type { RollRequest } from "./request";

/** A roll that is asked for by its skill alone is that of the sheet's first row for the skill. */
export function asOnSheet<Request extends RollRequest>(actor: Character, request: Request): Request {
  if (request.kind !== "trait" || !request.trait || request.specialisation) return request;
  const [specialisation] = ownedSpecialisations(profileOf(actor), request.trait);
  return specialisation ? { ...request, specialisation, anySpecialisation: true } : request;
}
