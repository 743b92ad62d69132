import { computed } from "@preact/signals";
import type { JSX } from "preact";
import { translations } from "../../../../i18n/translations";
import { OneOf } from "../../../../ui/choices";
import { navigate, route } from "../../../../ui/navigation";
import { useUndoTarget } from "../../../../ui/undo";
import { focusUnready } from "../../../../ui/unready";
import { watchPacks } from "../../dispatch/following-packs";
import { withEntryEdits } from "../../dispatch/own-pack";
import { newDraft } from "../../rules/build/creation";
import type { Character } from "../../rules/format/character";
import { withOffers } from "../../rules/packs/offers";
import { activeCharacter, activeRecord, createCharacter } from "../../state/active-character";
import { allEntries } from "../../state/packs";
import { t as words } from "../../words/build/build";
import { AddAdvanceButton, AdvancesPage } from "./advances/advances-page";
import "./builder.css";
import { leaveBuilder } from "./change";
import { CustomPage } from "./custom/custom-page";
import { CustomPanel } from "./custom/custom-panel";
import { Editor } from "./editor";
import { Guide } from "./guide/guide";
import { currentPage, currentStep, EDITOR_PAGES, goTo, type EditorPage } from "./navigation";
import { isBlank, Start } from "./start";
import { WaitingPoint } from "./waiting-point";

const t = translations({
  created: { en: "New character", fr: "Nouveau personnage" },
  pages: { en: "Parts of the editor", fr: "Parties de l’éditeur" },
});

/** An untouched draft is used again, so that second thoughts leave no empty characters behind. */
function startDraft(): void {
  if (!isBlank(activeCharacter.value)) createCharacter(() => t.created, newDraft());
  navigate("/builder", { replace: true });
}

const buildable = computed(() => activeCharacter.value && withOffers(activeCharacter.value, allEntries.value));
const undoable = computed(() => activeRecord.value && withEntryEdits(activeRecord.value));

export function BuilderScreen(): JSX.Element | null {
  const { query } = route.value;
  const record = activeRecord.value;
  const character = buildable.value;
  const [step, page] = [currentStep(), currentPage()];
  const isNew = query.has("new") || !character;
  watchPacks();
  useUndoTarget(isNew ? undefined : undoable.value);
  if (record?.status.value === "loading") return null;

  if (isNew || !(step || page)) return <Start character={isNew ? undefined : character} onBegin={startDraft} />;
  return (
    <>
      {step ? <Guide character={character} step={step} /> : page && <Pages character={character} page={page} />}
      <CustomPanel character={character} />
    </>
  );
}

const PAGES = { editor: Editor, advances: AdvancesPage, custom: CustomPage };

function Pages({ character, page }: { character: Character; page: EditorPage }): JSX.Element {
  const Page = PAGES[page];
  // A page saves as it is typed, so leaving it would drop a mistake in silence.
  const leave = (action: () => void): void => {
    if (!focusUnready(document.querySelector("main"))) action();
  };
  return (
    <>
      <OneOf<EditorPage>
        look="tabs"
        label={t.pages}
        options={EDITOR_PAGES.map((value) => ({ value, label: words[value] }))}
        value={page}
        onChange={(chosen) => leave(() => goTo(chosen))}
      />
      <Page character={character} />
      <div class="dock stack">
        <WaitingPoint character={character} />
        <div class="cells">
          <button
            class={page === "advances" ? "button" : "button primary"}
            onClick={() => leave(() => leaveBuilder(character))}
          >
            {character.draft ? words.finish : words.toSheet}
          </button>
          {page === "advances" && <AddAdvanceButton character={character} />}
        </div>
      </div>
    </>
  );
}
