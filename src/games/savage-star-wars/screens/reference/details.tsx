import type { JSX } from "preact";
import acquisition from "virtual:savage-star-wars/acquisition";
import annex from "virtual:savage-star-wars/catalog-annex";
import { byName, signed } from "../../../../i18n/format";
import { local } from "../../../../i18n/language";
import type { DetailsProps } from "../../../../reference/screens/extension";
import { Section } from "../../../../ui/layout";
import { ruleHref } from "../../../../ui/navigation";
import type { CatalogEntry } from "../../data/schema/entry";
import { findEntry, inAnyLanguage } from "../../rules/character/catalog";
import { activeCustom } from "../../state/custom-entries";
import { describeEffect } from "../../words/entries/describe-effect";
import { nameOf } from "../../words/names";
import { PresetForms } from "../force/form-facts";
import { Facts } from "./facts";
import { NpcProfile } from "./npc-profile";
import { Prerequisites } from "./prerequisites";
import { changedBy, givenBy, leadsTo, skillsOf } from "./relations";
import { VehicleProfile } from "./vehicle-profile";
import { t } from "./words";

type Props = { entry: CatalogEntry };

function Effects({ entry: { effects = [], replaces, choice } }: Props): JSX.Element | null {
  if (effects.length === 0) return null;
  return (
    <Section title={t.effects}>
      <ul class="list lines">
        {effects.map((effect) => (
          <li>
            {effect.type === "grant" ? (
              <a class="row rule-link" href={ruleHref(effect.id)}>
                {describeEffect(effect)}
              </a>
            ) : (
              <p class="row">{describeEffect(effect, choice)}</p>
            )}
          </li>
        ))}
        {replaces && <li class="row muted">{t.replaces(nameOf(replaces))}</li>}
      </ul>
    </Section>
  );
}

function Variants({ entry: { variants, choice } }: Props): JSX.Element | null {
  if (!variants?.length) return null;
  return (
    <Section title={t.variants}>
      <ul class="list">
        {variants.map(({ id, name, points, effects = [] }) => (
          <li key={id} class="row entry-row">
            <strong>{local(name)}</strong>
            {points !== undefined && <small>{t.points(points)}</small>}
            {effects.map((effect) => (
              <p>{describeEffect(effect, choice)}</p>
            ))}
          </li>
        ))}
      </ul>
    </Section>
  );
}

function Specialisations({ entry: { specialisations, specialised } }: Props): JSX.Element | null {
  if (!specialisations?.length) return null;
  const names = specialisations.map(({ name, free }) => local(name) + (free ? ` (${t.free})` : ""));
  return (
    <Section title={specialised ? t.specialisations : t.specialities} rule="rule/specialisations">
      <p class="card">{names.join(" · ")}</p>
    </Section>
  );
}

function Abilities({ entry: { abilities }, summaryOf }: Props & Pick<DetailsProps, "summaryOf">): JSX.Element | null {
  if (!abilities?.length) return null;
  return (
    <Section title={t.abilities}>
      <div class="list">
        {abilities.map((id) => (
          <a key={id} class="row entry-row" href={ruleHref(id)}>
            <strong>{nameOf(id)}</strong>
            <small>{signed(acquisition[id]?.cost ?? 0)}</small>
            <p>{summaryOf(id)}</p>
          </a>
        ))}
      </div>
    </Section>
  );
}

function Links({ title, ids }: { title: string; ids: string[] }): JSX.Element | null {
  if (ids.length === 0) return null;
  return (
    <Section title={title}>
      <div class="chips">
        {ids.toSorted(byName(nameOf)).map((id) => (
          <a key={id} class="chip" href={ruleHref(id)}>
            {nameOf(id)}
          </a>
        ))}
      </div>
    </Section>
  );
}

export function Details({ id, summaryOf }: DetailsProps): JSX.Element {
  const known = findEntry(id, activeCustom()) ?? annex.find((other) => other.id === id);
  const entry = known ?? { id, name: inAnyLanguage(nameOf(id)) };
  return (
    <>
      <Prerequisites id={id} />
      <NpcProfile id={id} />
      <VehicleProfile id={id} />
      <PresetForms id={id} />
      <Effects entry={entry} />
      <Variants entry={entry} />
      <Specialisations entry={entry} />
      <Abilities entry={entry} summaryOf={summaryOf} />
      <Facts entry={entry} />
      <Links title={t.skills} ids={skillsOf(id)} />
      <Links title={t.leadsTo} ids={leadsTo(id)} />
      <Links title={t.givenBy} ids={givenBy(id)} />
      <Links title={t.affectedBy} ids={changedBy(id)} />
    </>
  );
}
