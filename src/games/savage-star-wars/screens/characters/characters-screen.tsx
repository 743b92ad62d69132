import { Plus, UsersRound } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { moveToBin, restoreFromBin } from "../../../../storage/bin";
import { findSetAside, listRecords } from "../../../../storage/catalogue";
import { keyOf } from "../../../../storage/rows";
import { Problem, useAttempt } from "../../../../storage/ui/attempt";
import { SetAsideList } from "../../../../storage/ui/set-aside-list";
import { useStored } from "../../../../storage/ui/use-stored";
import { forgetDrafts } from "../../../../ui/draft";
import { Section } from "../../../../ui/layout";
import { navigate } from "../../../../ui/navigation";
import { Panel } from "../../../../ui/panel";
import { openPanel, panelArgument } from "../../../../ui/panels";
import { toast } from "../../../../ui/toasts";
import { common } from "../../../../ui/words";
import { characterSeat } from "../../dispatch/seat-keys";
import { activeId } from "../../state/active-character";
import { characterKind, type CharacterSummary } from "../../state/character-kind";
import { characterName } from "../../words/names";
import { ReadyMadeList } from "../welcome/ready-made-list";
import { ACTIONS_PANEL, ActionsPanel } from "./actions-panel";
import { Bin } from "./bin";
import { CharacterList, type ListedCharacter } from "./character-list";
import { ImportSection } from "./import-section";
import { t } from "./words";

const READY_MADE_PANEL = "ready-made";

/** Its children go under the import: the app puts its backup there. */
export function CharactersScreen({ children }: { children?: ComponentChildren }): JSX.Element {
  const { run, problem } = useAttempt();
  const { value: listed, error } = useStored(() => listRecords<CharacterSummary>(characterKind));
  const { value: setAside = [] } = useStored(() => findSetAside([characterKind]));
  const readable = listed?.filter(({ id }) => !setAside.some(({ key }) => key === keyOf(characterKind, id))) ?? [];
  const characters = readable.filter(({ deletedAt }) => !deletedAt);
  const binned = readable
    .filter(({ deletedAt }) => deletedAt)
    .map(({ id, summary, deletedAt }) => ({ id, name: characterName(summary), deletedAt }));
  const chosen = characters.find(({ id }) => id === panelArgument(ACTIONS_PANEL));

  const remove = async ({ id, summary }: ListedCharacter): Promise<void> => {
    const wasActive = activeId.value === id;
    await moveToBin(characterKind, id);
    const others = characters.filter((other) => other.id !== id);
    if (wasActive) activeId.value = others.sort((a, b) => b.updatedAt - a.updatedAt)[0]?.id ?? "";
    const undo = async (): Promise<void> => {
      await restoreFromBin(characterKind, id);
      if (wasActive) activeId.value = id;
    };
    toast(t.binned(characterName(summary)), { label: common.undo, run: () => run(undo) });
  };

  return (
    <div class="columns">
      <div class="stack loose">
        <Section title={t.yours}>
          {error !== undefined && <Problem error={error} />}
          {problem}
          {listed && <CharacterList characters={characters} />}
          <div class="cells">
            <a class="button" href="#/builder?new">
              <Plus /> {t.create}
            </a>
            <button class="button" onClick={() => openPanel(READY_MADE_PANEL)}>
              <UsersRound /> {t.readyMade}
            </button>
          </div>
        </Section>
        <Bin kind={characterKind} records={binned} onErase={(id) => forgetDrafts(characterSeat(id))} />
        <SetAsideList records={setAside} />
      </div>
      <div class="stack loose">
        <ImportSection rowsAbove={listed?.length} />
        {children}
      </div>
      {chosen && (
        <ActionsPanel
          key={chosen.id}
          id={chosen.id}
          updatedAt={chosen.updatedAt}
          onDelete={() => run(() => remove(chosen))}
        />
      )}
      <Panel id={READY_MADE_PANEL} title={t.readyMade}>
        <ReadyMadeList onPicked={() => navigate("/sheet", { replace: true })} />
      </Panel>
    </div>
  );
}
