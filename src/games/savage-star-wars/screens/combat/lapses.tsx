import type { JSX } from "preact";
import { listed } from "../../../../i18n/format";
import { dispatch } from "../../dispatch/dispatch";
import { useSeat } from "../../dispatch/seat-keys";
import type { Profile } from "../../rules/character/profile";
import type { Character } from "../../rules/format/character";
import type { Lapse } from "../../rules/format/rolls";
import { fightText } from "../../words/combat/fight";
import { powerName } from "../../words/force/names";
import { t } from "../../words/moves/moves";
import { switchName } from "../../words/moves/outcomes";
import { nameOf } from "../../words/names";

function endedName({ kind, id, name = "" }: Lapse, character: Character): string | [] {
  if (kind === "power") return powerName(character.powers.find((power) => power.id === id) ?? { id, name });
  if (kind === "stance") return switchName(id, character);
  return name.trim() || (id ? nameOf(id, character) : []);
}

/** What time did by itself. It stays until it is dismissed, or the next round has its own news. */
export function Lapses({ profile: { character } }: { profile: Profile }): JSX.Element | null {
  const seat = useSeat();
  const lapsed = character.lapsed?.unread ?? [];
  if (lapsed.length === 0) return null;
  const ended = lapsed.flatMap((lapse) => endedName(lapse, character));
  const has = (kind: string): boolean => lapsed.some((lapse) => lapse.kind === kind);
  const news = [ended.length > 0 && t.over(listed(ended)), has("fatigue") && t.tired, has("dissonance") && t.surge];
  return (
    <div class="notice prompt">
      <span class="grow" role="status">
        {news.filter(Boolean).join(" ")}
      </span>
      <button class="button" onClick={() => dispatch(seat, "forget-lapses", {})}>
        {fightText.noted}
      </button>
    </div>
  );
}
