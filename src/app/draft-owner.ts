import { activeSeat } from "../games/savage-star-wars/dispatch/seat-keys";
import { routePath } from "../ui/navigation";
import { findRoute } from "./routes";

/** A form belongs to the active character on that character's screens, and otherwise to its screen. */
export function draftOwnerOnScreen(): string {
  const route = findRoute(routePath.value);
  return route?.character || route?.path === "/builder" ? activeSeat() : routePath.value;
}
