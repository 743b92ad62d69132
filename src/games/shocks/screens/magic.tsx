import type { JSX } from "preact";
import { translations } from "../../../i18n/translations";
import { Empty, RuleLink, Section } from "../../../ui/layout";
import { concentration, magic } from "../data/magic.yaml";
import type { Sheet } from "../rules/sheet";
import { needsConcentration, SPELLS, spellWithId, type ActiveSpell, type Spell } from "../rules/spells";
import { CastPanel, startCasting } from "./cast-panel";
import type { Shocks } from "./record";
import { effectText, printedEffects, spellName, subjectOf } from "./spell-text";
import { edit } from "./store";
import { t } from "./words";

const own = translations({
  active: { en: "Active spells", fr: "Sorts actifs" },
  noneActive: { en: "No spell is active.", fr: "Aucun sort n’est actif." },
  spells: { en: "Spells", fr: "Sorts" },
  cast: { en: "Cast", fr: "Lancer" },
  concentration: { en: "POU roll to move or act", fr: "Jet de POU pour bouger ou agir" },
  focus: { en: "Until the room is rearranged", fr: "Jusqu’au réagencement de la pièce" },
  pocket: { en: "Comes back in the same place", fr: "Retour au même endroit" },
});

export function Magic({ shocks, sheet }: { shocks: Shocks; sheet?: Sheet }): JSX.Element {
  return (
    <div class="columns">
      <Section title={own.active}>
        {shocks.spells.length === 0 ? (
          <Empty text={own.noneActive} />
        ) : (
          <ul class="list" aria-label={own.active}>
            {shocks.spells.map((active) => (
              <ActiveRow key={active.id} active={active} />
            ))}
          </ul>
        )}
      </Section>
      <Section title={own.spells} rule={magic.id}>
        <ul class="list" aria-label={own.spells}>
          {SPELLS.map((spell) => (
            <SpellCard key={spell.id} spell={spell} />
          ))}
        </ul>
      </Section>
      <CastPanel sheets={shocks.sheets} shown={sheet} />
    </div>
  );
}

function SpellCard({ spell }: { spell: Spell }): JSX.Element {
  const { success, critical } = printedEffects(spell);
  return (
    <li class="row shocks-spell">
      <span class="grow">
        <strong>
          <RuleLink id={spell.id}>{spellName(spell)}</RuleLink>
        </strong>
        <small>{subjectOf(spell)}</small>
        <small>
          {t.success} <b>{success}</b>
          {critical && (
            <>
              {` · ${t.critical} `}
              <b>{critical}</b>
            </>
          )}
        </small>
      </span>
      <button class="button small" aria-label={t.about(own.cast, spellName(spell))} onClick={() => startCasting(spell)}>
        {own.cast}
      </button>
    </li>
  );
}

function ActiveRow({ active }: { active: ActiveSpell }): JSX.Element | null {
  const spell = spellWithId(active.spell);
  if (!spell) return null;
  const label = (): string => t.about(t.end, spellName(spell));
  const end = (): void => edit(label, ({ spells }) => ({ spells: spells.filter(({ id }) => id !== active.id) }));
  const details = [spellName(spell), active.note.trim(), active.pm && `${active.pm} PM`].filter(Boolean).join(" · ");
  return (
    <li class="row shocks-spell">
      <span class="grow">
        <strong class="accent">{effectText(spell, active)}</strong>
        <small>{details}</small>
        <small>
          {needsConcentration(spell) && <RuleLink id={concentration.id}>{own.concentration}</RuleLink>}
          {(spell.kind === "focus" || spell.kind === "pocket") && own[spell.kind]}
        </small>
      </span>
      <button class="button small" aria-label={label()} onClick={end}>
        {t.end}
      </button>
    </li>
  );
}
