import type { JSX } from "preact";
import { listed } from "../../../../i18n/format";
import { Chip } from "../../../../ui/choices";
import { draftOf } from "../../../../ui/draft";
import { Empty } from "../../../../ui/layout";
import { toggled } from "../../../../ui/toggled";
import { dispatch } from "../../dispatch/dispatch";
import { OTHER_ACTION_PANEL } from "../../dispatch/panel-ids";
import { useSeat } from "../../dispatch/seat-keys";
import { actorSeatOf } from "../../dispatch/seats";
import { tableFor } from "../../dispatch/targets";
import type { Profile } from "../../rules/character/profile";
import { leadershipOf, mayBeLed } from "../../rules/others/presence";
import { defencesAt, findFigure, isDown, targetAt } from "../../rules/table/company";
import { nameOf } from "../../words/names";
import { combatantName } from "../../words/npc/table";
import { othersText as t } from "../../words/others";

/** The app has no map, so the leader says who is in range: at first, everyone on their side. */
export function Lead({ profile }: { profile: Profile }): JSX.Element {
  const seat = useSeat();
  const table = tableFor(actorSeatOf(seat));
  const own = table && findFigure(table, actorSeatOf(seat).atTable());
  const able =
    table?.combatants.filter((one) => one !== own && !isDown(one) && mayBeLed(profile, defencesAt(one))) ?? [];
  const { value, set } = draftOf(OTHER_ACTION_PANEL, {
    led: able.filter(({ player }) => player === own?.player).map(({ id }) => id),
  });
  if (able.length === 0) return <Empty text={t.nobodyToLead} />;
  const against = able.filter(({ id }) => value.led.includes(id)).map((one) => targetAt(one));
  return (
    <>
      <p>
        <strong>{listed(leadershipOf(profile).map((edge) => nameOf(edge)))}</strong> <small>{t.leadHint}</small>
      </p>
      <div class="chips">
        {able.map((one) => (
          <Chip
            key={one.id}
            pressed={value.led.includes(one.id)}
            onChange={(on) => set({ led: toggled(value.led, one.id, on) })}
          >
            <span dir="auto">{combatantName(one)}</span>
          </Chip>
        ))}
      </div>
      <button
        class="button primary"
        onClick={() => dispatch(seat, "lead", { against }, { closes: OTHER_ACTION_PANEL, tells: true })}
      >
        {t.lead}
      </button>
    </>
  );
}
