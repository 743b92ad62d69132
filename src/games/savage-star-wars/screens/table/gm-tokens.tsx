import type { JSX } from "preact";
import { Stepper } from "../../../../ui/fields";
import { Section } from "../../../../ui/layout";
import { gmTokens } from "../../data/rules/tokens.yaml";
import { dispatch } from "../../dispatch/dispatch";
import { TABLE_SEAT } from "../../dispatch/seat-keys";
import { TokenChip } from "../../parts/tokens/token-chip";
import { isExtra } from "../../rules/character/members";
import { MOST_TOKENS } from "../../rules/format/play";
import { dealReds, LIMITS, npcsOf, type Table } from "../../rules/table/table";
import { nameOf } from "../../words/names";
import { t } from "../../words/npc/table";

const changeReds = (_reds: number, by: number): void => dispatch(TABLE_SEAT, "reds", { by });

const setPlayers = (_players: number, by: number): void => dispatch(TABLE_SEAT, "players", { by });

export function GmTokens({ table }: { table: Table }): JSX.Element {
  const { reds } = dealReds(table);
  return (
    <Section title={nameOf(gmTokens.id)} rule={gmTokens.id}>
      <div class="list">
        <div class="row wrap">
          <TokenChip token="red" faded={table.reds === 0} />
          <strong class="grow">{t.reds}</strong>
          <Stepper label={t.reds} value={table.reds} min={0} max={MOST_TOKENS} onChange={changeReds} />
          <small>{t.redsHint}</small>
        </div>
        <div class="row wrap">
          <span class="grow">{t.players}</span>
          <Stepper label={t.players} value={table.players} min={1} max={LIMITS.players} onChange={setPlayers} />
        </div>
      </div>
      <button class="button" onClick={() => dispatch(TABLE_SEAT, "new-session", {})}>
        {t.newSession(reds)}
      </button>
      {npcsOf(table).some(({ actor }) => !isExtra(actor)) && <small>{t.newSessionHint}</small>}
    </Section>
  );
}
