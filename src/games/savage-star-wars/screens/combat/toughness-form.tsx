import type { JSX } from "preact";
import { draftOf } from "../../../../ui/draft";
import { NumberField } from "../../../../ui/fields";
import { FormPanel } from "../../../../ui/form";
import { saveForm } from "../../dispatch/forms";
import { HIT_PANEL } from "../../dispatch/panel-ids";
import { MovedDefence } from "../../parts/stats/moved-figure";
import { withNoted } from "../../rules/character/on-paper";
import type { Character } from "../../rules/format/character";
import { MOST_NOTED, type OnPaper } from "../../rules/format/on-paper";
import { t } from "../../words/on-paper";

const STATS = ["toughness", "armour"] as const;

/** Takes the hit's panel until a player with a paper sheet has given what a hit is measured against. */
export function ToughnessForm({ seat, actor, title }: { seat: string; actor: Character; title: string }): JSX.Element {
  const start: Pick<OnPaper, "toughness" | "armour"> = { toughness: undefined, armour: actor.onPaper?.armour ?? 0 };
  const { value, set, reset } = draftOf(HIT_PANEL, start);
  const save = (): void => {
    saveForm(
      seat,
      () => t.figures,
      (one) => withNoted(one, value),
    );
    reset();
  };
  return (
    <FormPanel id={HIT_PANEL} title={title} onConfirm={save} staysOpen>
      <p class="muted">
        {t.needsToughness} {t.untracked}
      </p>
      <div class="cells">
        {STATS.map((stat) => (
          <NumberField
            key={stat}
            label={t[stat]}
            value={value[stat]}
            min={0}
            max={MOST_NOTED}
            onChange={(figure) => set({ [stat]: figure })}
          />
        ))}
      </div>
      {STATS.map((stat) => (
        <MovedDefence key={stat} named character={withNoted(actor, value)} stat={stat} />
      ))}
    </FormPanel>
  );
}
