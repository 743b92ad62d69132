import type { JSX } from "preact";
import { translations } from "../../../../i18n/translations";
import { onDemand } from "../../../../ui/on-demand";
import { isPanelOpen } from "../../../../ui/panels";
import type { Profile } from "../../rules/character/profile";
import { PANELS } from "./panel-ids";
import { useOpener } from "./seat-panel";

const t = translations({ receive: { en: "An effect from someone else…", fr: "Un effet reçu…" } });

const ReceiveEffectPanel = onDemand(async () => (await import("./receive-panel")).ReceiveEffectPanel);

/** A button and its form, for an ally's power, Leadership, Support or a modifier. Adding one `closes` that panel. */
export function ReceiveEffect(props: { profile: Profile; closes?: string }): JSX.Element {
  const open = useOpener(PANELS.receive);
  return (
    <>
      <button class="button" aria-haspopup="dialog" onClick={() => open({})}>
        {t.receive}
      </button>
      {isPanelOpen(PANELS.receive) && <ReceiveEffectPanel {...props} />}
    </>
  );
}
