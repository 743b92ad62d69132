import type { JSX } from "preact";
import { useContext } from "preact/hooks";
import { onDemand } from "../../../../ui/on-demand";
import { isPanelOpen } from "../../../../ui/panels";
import { SeatContext } from "../../dispatch/seat-keys";
import type { Profile } from "../../rules/character/profile";
import { InForcePanel } from "./in-force";
import { PANELS } from "./panel-ids";
import { PowerPanel } from "./power-panel";
import { QuestionPanel } from "./question-panel";

const PowerEditor = onDemand(async () => (await import("./power-editor")).PowerEditor);

/** All that `PowerRow` and `InForce` may open, once for each actor on a screen. */
export function PowerPanels({ profile }: { profile: Profile }): JSX.Element {
  const isOwn = !useContext(SeatContext);
  return (
    <>
      <QuestionPanel profile={profile} />
      <PowerPanel profile={profile} />
      <InForcePanel profile={profile} />
      {isOwn && isPanelOpen(PANELS.editor) && <PowerEditor profile={profile} />}
    </>
  );
}
