import type { JSX } from "preact";
import { signed } from "../../../i18n/format";
import { translations } from "../../../i18n/translations";
import { newId } from "../../../storage/record";
import { OneOf, Switch } from "../../../ui/choices";
import { draftOf, type Draft } from "../../../ui/draft";
import { Select, TextField } from "../../../ui/fields";
import { FormPanel, Required } from "../../../ui/form";
import { Notice, Section } from "../../../ui/layout";
import { openPanel, panelArgument } from "../../../ui/panels";
import { common } from "../../../ui/words";
import { healing } from "../data/magic.yaml";
import { easeShocks, type Sheet } from "../rules/sheet";
import { asksOnCritical, lasts, modifierOf, spellWithId, type Casting, type Spell } from "../rules/spells";
import { Amount } from "./amount";
import { startShock } from "./shock-draft";
import { effectText, spellName, subjectOf } from "./spell-text";
import { edit, editSheet } from "./store";
import { nameOf, t } from "./words";

const own = translations({
  roll: { en: "Casting roll", fr: "Jet de magie" },
  rollAt: { en: (modifier: string) => `Modifier ${modifier}`, fr: (modifier) => `Modificateur ${modifier}` },
  pm: { en: "PM spent", fr: "PM dépensés" },
  manipulation: { en: "Manipulation penalty", fr: "Malus de manipulation" },
  before: { en: (what: string) => `${what} (optional)`, fr: (what) => `${what} (facultatif)` },
  finalBonus: { en: "Final bonus, with Dd", fr: "Bonus final, avec Dd" },
  sign: { en: "Effect on the room", fr: "Effet sur la pièce" },
  bonus: { en: "Bonus", fr: "Bonus" },
  boost: { en: "Who", fr: "Sur qui" },
  camouflage: { en: "Who", fr: "Sur qui" },
  focus: { en: "Room", fr: "Pièce" },
  pocket: { en: "Chosen duration", fr: "Durée choisie" },
  target: { en: "Heals (a shock if the GM agrees)", fr: "Soigne (un choc, si le MJ l’accepte)" },
  wound: { en: "A wound", fr: "Une blessure" },
  first: { en: "First successful spell", fr: "Premier sort réussi" },
  firstHint: { en: (name: string) => `${name} then rolls VOL`, fr: (name) => `${name} fait ensuite un jet de VOL` },
  activate: { en: "Add to active spells", fr: "Ajouter aux sorts actifs" },
  heal: { en: "Heal the shock", fr: "Soigner le choc" },
});

interface CastDraft extends Casting {
  note: string;
  manipulation?: number;
  shockId?: string;
  first?: boolean;
}

const BLANK: CastDraft = { critical: false, note: "" };

export const startCasting = (spell: Spell): void => openPanel("cast", spell.id);

export function CastPanel({ sheets, shown }: { sheets: Sheet[]; shown?: Sheet }): JSX.Element | null {
  const spell = spellWithId(panelArgument("cast"));
  if (!spell) return null;
  const draft = draftOf("cast", BLANK);
  const { manipulation, shockId, first = false, ...typed } = draft.value;
  const shocks = sheets.flatMap((sheet) => sheet.shocks.map((shock) => ({ sheet, shock })));
  const target = shocks.find(({ shock }) => shock.id === shockId);
  const casting = target ? { ...typed, before: target.shock.penalty } : typed;
  const modifier = modifierOf(spell, casting);

  const finish = (): void => {
    const label = (): string => spellName(spell);
    const active = { ...casting, id: newId(), spell: spell.id };
    if (lasts(spell)) edit(label, ({ spells }) => ({ spells: [...spells, active] }));
    if (target && modifier) {
      editSheet(target.sheet, label, (sheet) => easeShocks(sheet, ({ id }) => (id === shockId ? -modifier : 0)));
    }
    if (first) startShock();
  };
  const footer = (
    <div role="status">
      {modifier !== undefined && (
        <Notice tone="good">
          <strong>{effectText(spell, casting)}</strong>
        </Notice>
      )}
    </div>
  );
  const targets = shocks.map(({ sheet, shock }) => ({
    value: shock.id,
    label: t.about(nameOf(sheet), `${t[shock.severity]} (${shock.penalty})`),
  }));
  return (
    <FormPanel
      id="cast"
      onConfirm={finish}
      confirmLabel={lasts(spell) ? own.activate : target ? own.heal : common.done}
      title={spellName(spell)}
      footer={footer}
    >
      <Section title={own.roll} rule={spell.id} aside={!!manipulation && <b>{own.rollAt(signed(-manipulation))}</b>}>
        <div class="cells shocks-asked">
          <Amount
            required={spell.kind === "camouflage" && !typed.critical}
            label={own.pm}
            value={typed.pm}
            onChange={(pm) => draft.set({ pm })}
          />
          <Amount
            label={own.manipulation}
            value={manipulation}
            onChange={(value) => draft.set({ manipulation: value })}
          />
        </div>
        {spell.kind !== "pocket" && (
          <OneOf
            label={own.roll}
            options={[false, true].map((value) => ({ value, label: value ? t.critical : t.success }))}
            value={typed.critical}
            onChange={(critical) => draft.set({ critical })}
          />
        )}
      </Section>
      {spell.id === healing.id && shocks.length > 0 && (
        <Select
          label={own.target}
          options={[{ value: "", label: own.wound }, ...targets]}
          value={shockId ?? ""}
          onChange={(id) => draft.set({ shockId: id })}
        />
      )}
      {!target && <SpellFields spell={spell} draft={draft} />}
      {shown && (
        <div class="list">
          <Switch
            label={own.first}
            hint={own.firstHint(nameOf(shown))}
            checked={first}
            onChange={(on) => draft.set({ first: on })}
          />
        </div>
      )}
    </FormPanel>
  );
}

function SpellFields({ spell, draft }: { spell: Spell; draft: Draft<CastDraft> }): JSX.Element {
  const { critical, asked, sign, before, note } = draft.value;
  const { kind } = spell;
  return (
    <>
      {critical && asksOnCritical(spell) && (
        <div class="cells shocks-asked">
          <Amount
            required
            label={kind === "focus" ? t.dd : own.finalBonus}
            decimals={kind === "camouflage"}
            value={asked}
            onChange={(value) => draft.set({ asked: value })}
          />
          <small>{t.ddUnknown}</small>
        </div>
      )}
      {kind === "focus" && (
        <Required missing={!sign && t.chooseOne}>
          <OneOf
            label={own.sign}
            options={([1, -1] as const).map((value) => ({ value, label: value > 0 ? own.bonus : t.penalty }))}
            value={sign}
            onChange={(value) => draft.set({ sign: value })}
          />
        </Required>
      )}
      <div class="cells shocks-asked">
        {(kind === "cure" || kind === "boost") && (
          <Amount
            label={own.before(subjectOf(spell))}
            value={before}
            onChange={(value) => draft.set({ before: value })}
          />
        )}
        {kind !== "cure" && <TextField label={own[kind]} value={note} onChange={(text) => draft.set({ note: text })} />}
      </div>
    </>
  );
}
