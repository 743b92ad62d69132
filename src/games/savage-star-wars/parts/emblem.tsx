import type { JSX } from "preact";
import type { EmblemId } from "../data/emblems";
import type { VehicleEmblemId } from "../data/vehicle-emblems";
import "./emblem.css";

/** An actor's or a vehicle's badge, beside its name. A foe's has another shape, and not only another colour. */
export const Emblem = ({ id, foe }: { id: EmblemId | VehicleEmblemId; foe?: boolean }): JSX.Element => (
  <svg class={foe ? "emblem foe" : "emblem"} aria-hidden="true">
    <use href={`emblems.svg#${id}`} />
  </svg>
);

/** An actor's portrait, or else its emblem. */
export const Likeness = ({
  portrait,
  emblem,
}: {
  portrait?: string;
  emblem: EmblemId | VehicleEmblemId;
}): JSX.Element => (portrait ? <img class="emblem" src={portrait} alt="" /> : <Emblem id={emblem} />);
