import type { JSX } from "preact";
import { draftOf } from "../../../../ui/draft";
import { NumberField } from "../../../../ui/fields";
import { FormPanel } from "../../../../ui/form";
import { saveForm } from "../../dispatch/forms";
import { HIT_PANEL } from "../../dispatch/panel-ids";
import { withNoted } from "../../rules/character/on-paper";
import type { Character } from "../../rules/format/character";
import { MOST_NOTED, type OnPaper } from "../../rules/format/on-paper";
import { t } from "../../words/on-paper";

/** Takes the hit's panel until a player with a paper sheet has given what a hit is measured against. */
export function ToughnessForm({ seat, actor, title }: { seat: string; actor: Character; title: string }): JSX.Element {
  const start: Pick<OnPaper, "toughness" | "armour"> = { toughness: undefined, armour: actor.onPaper?.armour ?? 0 };
  const { value, set } = draftOf(HIT_PANEL, start);
  const save = (): void =>
    saveForm(
      seat,
      () => t.figures,
      (one) => withNoted(one, value),
    );
  return (
    <FormPanel id={HIT_PANEL} title={title} onConfirm={save}>
      <p class="muted">{t.needsToughness}</p>
      <div class="cells">
        {(["toughness", "armour"] as const).map((stat) => (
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
    </FormPanel>
  );
}
