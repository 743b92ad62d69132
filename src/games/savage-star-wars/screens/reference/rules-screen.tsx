import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import acquisition from "virtual:savage-star-wars/acquisition";
import { language } from "../../../../i18n/language";
import type { Extension } from "../../../../reference/screens/extension";
import { ReferenceScreen } from "../../../../reference/screens/reference-screen";
import { onDemand } from "../../../../ui/on-demand";
import { watchPacks } from "../../dispatch/following-packs";
import { kindOf } from "../../rules/character/catalog";
import { arePacksLoaded } from "../../state/packs";
import { rankNameOf } from "../../words/entries/describe-requirement";
import { byTheApp, isAddedSpecies } from "../../words/entries/origin";
import { nameOf } from "../../words/names";
import { housePages } from "../packs/reference-pages";
import { Details } from "./details";
import { edgeFilter } from "./edge-filter";
import { HazardButtons } from "./hazard-buttons";
import { npcPages } from "./npc-entries";
import { givenBy, rankOf } from "./relations";
import { RollButtons } from "./roll-buttons";
import { standingNote } from "./standing";
import { TableButton } from "./table-button";
import { toolFor } from "./tool-route";
import { vehiclePages } from "./vehicle-entries";
import { kindNames, t } from "./words";

/** "Edge · Seasoned", "Ability · Wookiee". */
function label(id: string): string | undefined {
  const rank = rankOf(id) ?? acquisition[id]?.power?.rank;
  const species = kindOf(id) === "ability" ? givenBy(id)[0] : undefined;
  const parts = [
    kindNames[kindOf(id)],
    rank && rankNameOf(rank),
    species && nameOf(species),
    isAddedSpecies(id) && byTheApp.short,
  ];
  return parts.filter(Boolean).join(" · ") || undefined;
}

const extension: Extension = {
  kinds: () => [
    { value: "rule", label: t.rules },
    { value: "edge", label: t.edges },
    { value: "hindrance", label: t.hindrances },
  ],
  kindOf: (id) => (["condition", "injury", "option", "creature"].includes(kindOf(id)) ? "rule" : kindOf(id)),
  label,
  note: standingNote,
  extraEntries: () => [...npcPages(language()), ...vehiclePages(language()), ...housePages()],
  filterFor: (kind, chapter) => (kind === "edge" || chapter === "edges" ? edgeFilter : undefined),
  Actions: ({ id }) => (
    <>
      <HazardButtons id={id} />
      <RollButtons id={id} />
    </>
  ),
  toolFor,
  TableButton,
  DiceButton: onDemand(async () => (await import("./dice-button")).DiceButton),
  Details,
};

export function RulesScreen({ rest }: { rest: string }): JSX.Element | null {
  useEffect(watchPacks, []);
  // The game's own pages never wait for the packs.
  if (/\/(custom|house)-/.test(rest) && !arePacksLoaded.value) return null;
  return <ReferenceScreen rest={rest} extension={extension} />;
}
