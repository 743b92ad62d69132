import { UserPlus } from "lucide-preact";
import type { JSX } from "preact";
import { translations } from "../../../i18n/translations";
import { OneOf } from "../../../ui/choices";
import { Empty, RuleLink } from "../../../ui/layout";
import { navigate, route } from "../../../ui/navigation";
import { openPanel } from "../../../ui/panels";
import { common } from "../../../ui/words";
import { resistance } from "../data/shocks.yaml";
import type { Sheet } from "../rules/sheet";
import { Magic } from "./magic";
import { AddSheetPanel } from "./profile-panel";
import { SheetView } from "./sheet-view";
import { ShockPanel } from "./shock-panel";
import "./shocks.css";
import { edit, screenOf } from "./store";
import { nameOf, t } from "./words";

const own = translations({
  empty: {
    en: "Add a character, with their VOL, PRE and PS, to keep track of their shocks.",
    fr: "Ajoutez un personnage, avec sa VOL, sa PRE et ses PS, pour suivre ses chocs.",
  },
  character: { en: "Character", fr: "Personnage" },
});

export const ShocksScreen = screenOf(({ state: shocks }) => {
  const { path, query } = route.value;
  const tab = query.get("tab") === "magic" ? "magic" : "shocks";
  const sheet = shocks.sheets.find(({ id }) => id === shocks.shown) ?? shocks.sheets[0];
  return (
    <>
      <OneOf
        look="tabs"
        label={t.view}
        options={(["shocks", "magic"] as const).map((value) => ({ value, label: t[value] }))}
        value={tab}
        onChange={(next) => navigate(next === "shocks" ? path : `${path}?tab=${next}`, { replace: true })}
      />
      {tab === "magic" ? (
        <Magic shocks={shocks} sheet={sheet} />
      ) : sheet ? (
        <>
          {shocks.sheets.length > 1 && <SheetPicker sheets={shocks.sheets} shown={sheet} />}
          <SheetView key={sheet.id} sheet={sheet} />
        </>
      ) : (
        <Empty text={own.empty}>
          <button class="button primary" onClick={() => openPanel("add-sheet")}>
            <UserPlus /> {t.addSheet}
          </button>
          <RuleLink id={resistance.id}>{common.readRule}</RuleLink>
        </Empty>
      )}
      <AddSheetPanel />
      {sheet && <ShockPanel sheet={sheet} />}
    </>
  );
});

function SheetPicker({ sheets, shown }: { sheets: Sheet[]; shown: Sheet }): JSX.Element {
  const show = (id: string): void =>
    edit(
      () => own.character,
      () => ({ shown: id }),
      "shown",
    );
  const options = sheets.map((sheet) => ({ value: sheet.id, label: nameOf(sheet) }));
  return <OneOf look="chips" label={own.character} options={options} value={shown.id} onChange={show} />;
}
