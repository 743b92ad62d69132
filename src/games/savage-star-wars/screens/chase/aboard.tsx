import { Route } from "lucide-preact";
import type { JSX } from "preact";
import { craftsWith } from "../../dispatch/crafts";
import { useSeat } from "../../dispatch/seat-keys";
import { actorSeatOf } from "../../dispatch/seats";
import { tableFor } from "../../dispatch/targets";
import { bunchName } from "../../words/vehicles/chase";
import { GunsOf } from "../vehicles/rows";
import { bunchesSteeredBy, Manoeuvres } from "./manoeuvres";
import { showTrack } from "./master-chase";
import { standingText } from "./track";

/** What the seat in view can do in a chase, and with the weapons of the vehicles that it is aboard. */
export function Aboard(): JSX.Element {
  const seat = useSeat();
  const company = tableFor(actorSeatOf(seat));
  const steered = company ? bunchesSteeredBy(company, seat) : [];
  return (
    <>
      {company &&
        steered.map((one) => (
          <Manoeuvres key={one.bunch[0].id} company={company} {...one}>
            <button class="button quiet" onClick={showTrack}>
              <Route />{" "}
              <span dir="auto">
                {[bunchName(one.bunch), standingText(company, one.bunch[0])].filter(Boolean).join(" · ")}
              </span>
            </button>
          </Manoeuvres>
        ))}
      <GunsOf seat={seat} among={craftsWith(seat).filter(({ company: at }) => at)} />
    </>
  );
}
