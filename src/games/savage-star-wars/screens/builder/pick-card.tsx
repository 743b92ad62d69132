import { MessageSquarePlus, Trash2 } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { local } from "../../../../i18n/language";
import { translations } from "../../../../i18n/translations";
import { OneOf } from "../../../../ui/choices";
import { Select, TextField } from "../../../../ui/fields";
import type { CatalogEntry, Variant } from "../../data/schema/entry";
import { choicesFor } from "../../rules/build/picks";
import { featureOf } from "../../rules/character/features";
import { subjectOf } from "../../rules/character/traits";
import type { Pick } from "../../rules/format/build";
import type { Character } from "../../rules/format/character";
import { t as words } from "../../words/build/build";
import { textOf } from "../../words/entry-text";
import { choiceName } from "../../words/feature-names";
import { nameOf, subjectName } from "../../words/names";
import { DomainNote } from "./domain-note";
import { EntryLink } from "./entry-link";

const t = translations({
  domain: { en: "Domain", fr: "Domaine" },
  trait: { en: "Trait", fr: "Trait" },
  specialisation: { en: "Specialisation", fr: "Spécialisation" },
  choose: { en: "Choose…", fr: "Choisir…" },
  optional: { en: "None (optional)", fr: "Aucune (facultatif)" },
  version: { en: "Version", fr: "Version" },
  detail: { en: "Detail", fr: "Précision" },
  addDetail: { en: "Add a detail", fr: "Ajouter une précision" },
  detailHint: { en: "Who or what, in a few words", fr: "Qui ou quoi, en quelques mots" },
});

interface Props {
  character: Character;
  pick: Pick;
  onChange: (changes: Partial<Pick>) => void;
  onRemove: () => void;
  /** Shows what each variant earns. */
  guided?: boolean;
  note?: string;
  /** Its warnings. */
  children?: ComponentChildren;
}

/** An Edge or a Hindrance that has been taken, with everything that can be chosen about it. */
export function PickCard({ character, pick, onChange, onRemove, guided, note, children }: Props): JSX.Element {
  const { id, entry, variant } = featureOf(character, pick);
  const name = nameOf(id, character);
  const variants = entry?.variants ?? [];
  const variantLabel = ({ name, points }: Variant): string =>
    local(name) + (guided && points ? ` · ${words.points(points)}` : "");
  // What sets one version apart from another is seldom in the first paragraph.
  const text = textOf(id, character).slice(0, variants.length > 1 ? undefined : 1);
  const [asked, setAsked] = useState(false);
  const takesDetail = asked || pick.detail !== undefined || (entry?.repeat === "per-choice" && !entry.choice);
  return (
    <li class="pick" data-entry={id} aria-label={name}>
      <div class="pick-head">
        <span class="grow">
          <strong>{name}</strong>{" "}
          {variants.length === 1 && variant && <span class="badge">{variantLabel(variant)}</span>}{" "}
          {note && <span class="badge">{note}</span>}
        </span>
        {!takesDetail && (
          <button class="icon-button" aria-label={words.labelled(t.addDetail, name)} onClick={() => setAsked(true)}>
            <MessageSquarePlus size={20} />
          </button>
        )}
        <EntryLink id={id} character={character} />
        <button class="icon-button" aria-label={words.remove(name)} onClick={onRemove}>
          <Trash2 size={20} />
        </button>
      </div>
      {text.map((paragraph) => (
        <small key={paragraph}>{paragraph}</small>
      ))}
      {variants.length > 1 && (
        <OneOf
          label={t.version}
          options={variants.map((option) => ({ value: option.id, label: variantLabel(option) }))}
          value={variant?.id}
          onChange={(chosen) => onChange({ variant: chosen })}
        />
      )}
      {entry && (
        <Choices
          character={character}
          entry={entry}
          chosen={pick.choices ?? []}
          onChange={(choices) => onChange({ choices })}
        />
      )}
      <DomainNote character={character} pick={pick} />
      {takesDetail && (
        <TextField
          label={t.detail}
          placeholder={t.detailHint}
          value={pick.detail ?? ""}
          onChange={(detail) => onChange({ detail })}
        />
      )}
      {children}
    </li>
  );
}

interface ChoicesProps {
  character: Character;
  entry: CatalogEntry;
  chosen: string[];
  onChange: (choices: string[]) => void;
}

function Choices({ character, entry, chosen, onChange }: ChoicesProps): JSX.Element | null {
  if (!entry.choice) return null;
  const { of, count = 1 } = entry.choice;
  const all = [...new Set([...choicesFor(entry, character), ...chosen])];
  const optionsAt = (index: number): { value: string; label: string }[] =>
    all
      .filter((value) => value === chosen[index] || !chosen.includes(value))
      .map((value) => ({
        value,
        label: of === "domain" ? choiceName(value) : subjectName(subjectOf(value), character),
      }));
  if (of === "domain") {
    return (
      <div class="field">
        <span>{t.domain}</span>
        <OneOf
          look="chips"
          label={t.domain}
          options={optionsAt(0)}
          value={chosen[0]}
          onChange={(id) => onChange([id])}
        />
      </div>
    );
  }
  // An entry that names several may name one more.
  const slots = Math.min(chosen.length + 1, count > 1 ? count + 1 : count);
  return (
    <>
      {Array.from({ length: slots }, (_, index) => (
        <Select
          key={index}
          label={count > 1 ? `${t[of]} ${index + 1}` : t[of]}
          options={[{ value: "", label: index < count ? t.choose : t.optional }, ...optionsAt(index)]}
          value={chosen[index] ?? ""}
          onChange={(value) => onChange(chosen.toSpliced(index, 1, value).filter(Boolean))}
        />
      ))}
    </>
  );
}
