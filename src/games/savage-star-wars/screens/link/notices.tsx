import type { ComponentChildren, JSX } from "preact";
import { PROTOCOL } from "../../../../link/word";
import { route, routePath } from "../../../../ui/navigation";
import { showSheet } from "../../dispatch/link/alerts";
import { callsOn } from "../../dispatch/link/calls";
import type { Hosting } from "../../dispatch/link/hosting";
import { askForSeat } from "../../dispatch/link/joining";
import { hosting, visiting } from "../../dispatch/link/running";
import { TABLE_SLOT } from "../../dispatch/link/slots";
import type { Visiting } from "../../dispatch/link/visiting";
import { activeId } from "../../state/active-character";
import { fightText } from "../../words/combat/fight";
import { linkText } from "../../words/link";
import { characterName } from "../../words/names";
import { about, kinds } from "../../words/npc/names";
import { othersText } from "../../words/others";
import { OfferNotice } from "./offer";
import { linkProblemText } from "./problems";
import { t } from "./words";

const Warning = ({ text, children }: { text: string; children?: ComponentChildren }): JSX.Element => (
  <div class="notice prompt warning">
    <span class="grow" role="status">
      {text}
    </span>
    {children}
  </div>
);

function HostNotices({ side }: { side: Hosting }): JSX.Element {
  return (
    <>
      {side.channel.overflowing.value.includes(TABLE_SLOT) && <Warning text={t.tableTooLarge} />}
      {side.strangers.value.map(({ number, name, protocol }) => (
        <Warning key={number} text={(protocol < PROTOCOL ? t.theirsOld : t.oursOld)(name.trim() || kinds.player)}>
          <button class="button" onClick={() => (side.noted.value = [...side.noted.value, number])}>
            {fightText.noted}
          </button>
        </Warning>
      ))}
    </>
  );
}

/** The header tells of the seated character only while it is the one that is open. */
function CallForAnother({ side: { character, code } }: { side: Visiting }): JSX.Element | null {
  const [call] = character ? callsOn(character).values() : [];
  return character && call ? (
    <Warning text={about(characterName(character), call)}>
      <button class="button" onClick={() => showSheet(code.character, character)}>
        {linkText.see}
      </button>
    </Warning>
  ) : null;
}

function VisitorNotice({ side }: { side: Visiting }): JSX.Element | null {
  const [obstacle, seating] = [side.obstacle.value, side.seating.value];
  const see = routePath.value !== "/join" && (
    <a class="button" href="#/join">
      {linkText.see}
    </a>
  );
  // A new code is on screen, and what ails the old one is beside the point.
  if (routePath.value === "/join" && (route.value.query.get("key") ?? side.code.secret) !== side.code.secret)
    return null;
  if (obstacle) return <Warning text={linkProblemText(obstacle)}>{see}</Warning>;
  if (side.isDeleted) return <Warning text={t.gone}>{see}</Warning>;
  if (side.isMissing.value) return <Warning text={t.missing}>{see}</Warning>;
  if (seating === "full") return <Warning text={t.full}>{see}</Warning>;
  if (seating !== "removed") {
    return (
      <>
        {activeId.value !== side.code.character && <CallForAnother side={side} />}
        <OfferNotice side={side} />
      </>
    );
  }
  return (
    <Warning text={t.removed}>
      <button class="button" onClick={() => side.leave()}>
        {othersText.leave}
      </button>
      <button class="button" onClick={askForSeat}>
        {t.askSeat}
      </button>
    </Warning>
  );
}

/** Above every screen: what only a person can settle. A link that is merely down says so in the header. */
export function LinkNotices(): JSX.Element | null {
  if (hosting.value) return <HostNotices side={hosting.value} />;
  return visiting.value ? <VisitorNotice side={visiting.value} /> : null;
}
