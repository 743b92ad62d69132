import type { JSX } from "preact";
import { openPanel } from "../../../../ui/panels";
import { dispatch } from "../../dispatch/dispatch";
import { activeSeat } from "../../dispatch/seat-keys";
import { fellowPlayers, recipient } from "../../parts/targets/recipients";
import type { Character } from "../../rules/format/character";
import { othersText } from "../../words/others";
import { GiftForm } from "./gift-form";

const PANEL = "give";

/** Hands credits or an item to another player at the table. */
export function Give({ character }: { character: Character }): JSX.Element | null {
  const [first, ...others] = fellowPlayers().map((one) => ({ id: one.id, ...recipient(one) }));
  if (!first) return null;
  return (
    <>
      <button class="button" onClick={() => openPanel(PANEL)}>
        {othersText.give}…
      </button>
      <GiftForm
        panel={PANEL}
        title={othersText.give}
        whom={othersText.toWhom}
        people={[first, ...others]}
        goodsFor={() => ({ credits: character.credits, items: character.gear })}
        confirmLabel={({ name }) => othersText.giveTo(name)}
        isOnPaper={({ to }) => !to.character}
        onGive={({ to, name }, gift) =>
          dispatch(activeSeat(), "give", { to, name, gift }, { closes: PANEL, tells: true })
        }
      />
    </>
  );
}
