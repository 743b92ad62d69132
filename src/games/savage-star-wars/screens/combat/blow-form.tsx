import type { JSX } from "preact";
import { Switch } from "../../../../ui/choices";
import { draftOf } from "../../../../ui/draft";
import { NumberField } from "../../../../ui/fields";
import { FormPanel } from "../../../../ui/form";
import { useTyping } from "../../../../ui/use-typing";
import { MOST_DAMAGE } from "../../rules/format/play";
import { harmText as t } from "../../words/combat/harm";
import { words } from "../../words/terms";

interface BlowFormProps {
  id: string;
  title: string;
  /** How many hits are ahead of it. */
  waiting: number;
  /** Its target has heavy armour, so it matters whether the weapon is heavy. */
  asksHeavy?: boolean;
  onAdd: (blow: { damage: number; armourPiercing: number; heavy?: boolean }) => void;
}

/** A hit that somebody rolled with their own dice, to add to a queue. */
export function BlowForm({ id, title, waiting, asksHeavy, onAdd }: BlowFormProps): JSX.Element {
  const { value, set } = draftOf<{ damage?: number; armourPiercing: number; heavy: boolean }>(id, {
    armourPiercing: 0,
    heavy: true,
  });
  const { damage, armourPiercing } = value;
  useTyping(id, damage === undefined);
  return (
    <FormPanel
      id={id}
      title={title}
      confirmLabel={t.addHit}
      onConfirm={() => onAdd({ damage: damage ?? 0, armourPiercing, ...(asksHeavy && { heavy: value.heavy }) })}
    >
      <div class="cells">
        <NumberField
          label={words.damage}
          value={damage}
          min={0}
          max={MOST_DAMAGE}
          onChange={(typed) => set({ damage: typed })}
        />
        <NumberField
          label={t.ap}
          value={armourPiercing}
          min={0}
          max={MOST_DAMAGE}
          onChange={(typed) => set({ armourPiercing: typed })}
          onClear={() => set({ armourPiercing: 0 })}
        />
      </div>
      {asksHeavy && (
        <div class="list">
          <Switch label={t.heavyWeapon} checked={value.heavy} onChange={(heavy) => set({ heavy })} />
        </div>
      )}
      {waiting > 0 && <p class="muted">{t.behind(waiting)}</p>}
    </FormPanel>
  );
}
