import type { JSX } from "preact";
import { local } from "../../../../i18n/language";
import { parameter, setParameters } from "../../../../reference/screens/parameters";
import { Switch } from "../../../../ui/choices";
import { Select } from "../../../../ui/fields";
import { edges, ranks } from "../../data/rules/creation.yaml";
import { findEntry } from "../../rules/character/catalog";
import { characterName } from "../../words/names";
import { rankOf } from "./relations";
import { edgeStatus, judgedProfile } from "./standing";
import { t } from "./words";

function Controls(): JSX.Element {
  const profile = judgedProfile.value;
  const selects = [
    { name: "category", label: t.category, all: t.allCategories, rows: edges.categories },
    { name: "rank", label: t.rank, all: t.allRanks, rows: ranks.ranks },
  ];
  return (
    <div class="stack">
      <div class="cells">
        {selects.map(({ name, label, all, rows }) => (
          <Select
            key={name}
            bare
            label={label}
            value={parameter(name)}
            options={[{ value: "", label: all }, ...rows.map((row) => ({ value: row.id, label: local(row.name) }))]}
            onChange={(value) => setParameters({ [name]: value })}
          />
        ))}
      </div>
      {profile && (
        <div class="list">
          <Switch
            label={t.qualifies(characterName(profile.character))}
            checked={!!parameter("qualifies")}
            onChange={(on) => setParameters({ qualifies: on ? "1" : "" })}
          />
        </div>
      )}
    </div>
  );
}

function keeps(id: string): boolean {
  const profile = judgedProfile.value;
  const allows = (name: string, value: string | undefined): boolean => !parameter(name) || parameter(name) === value;
  if (!allows("category", findEntry(id)?.category) || !allows("rank", rankOf(id))) return false;
  return !profile || !parameter("qualifies") || edgeStatus(profile, id) !== "unmet";
}

export const edgeFilter = { Controls, keeps };
