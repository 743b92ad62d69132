import type { JSX } from "preact";
import type { Flight } from "../../rules/format/vehicle";

export const AddVehicle: (props: {
  inFlights?: boolean;
  onAdd: (flights: Flight[]) => void;
}) => JSX.Element | null = () => null;
