import type { Feature } from "../character/features";
import { capability, type Profile } from "../character/profile";
import { CONFERRING_EDGES } from "../force/gifts";
import type { Defences } from "../format/summary";

// What an actor does to those around it, with no roll.

/** The Leadership Edges that give something to those who are led. */
export const leadershipOf = ({ features }: Profile): string[] =>
  CONFERRING_EDGES.filter((edge) => features.some(({ id }) => id === edge));

export const mayBeLed = (leader: Profile, { extra }: Defences): boolean =>
  !!extra || !!capability(leader, "leads-wild-cards");

/** The figure that a stat block writes after "Fear". */
export const fearModifier = ({ detail }: Feature): number =>
  Math.max(-99, Math.min(Number(/[-+]\d+/.exec(detail?.en.replace(/[−–]\s*/, "-") ?? "")?.[0] ?? 0), 99));
