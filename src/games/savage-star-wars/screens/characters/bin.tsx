import { Trash2 } from "lucide-preact";
import type { JSX } from "preact";
import { moment } from "../../../../i18n/dates";
import { eraseFromBin, restoreFromBin } from "../../../../storage/bin";
import { useAttempt } from "../../../../storage/ui/attempt";
import { forgetDrafts } from "../../../../ui/draft";
import { Panel } from "../../../../ui/panel";
import { closePanel, openPanel, panelArgument } from "../../../../ui/panels";
import { common } from "../../../../ui/words";
import { characterSeat } from "../../dispatch/seat-keys";
import { characterKind } from "../../state/character-kind";
import { characterName } from "../../words/names";
import type { ListedCharacter } from "./character-list";
import { t } from "./words";

const ERASE_PANEL = "erase-character";

export function Bin({ characters }: { characters: ListedCharacter[] }): JSX.Element | null {
  const { run, problem } = useAttempt();
  if (characters.length === 0) return null;
  const doomed = characters.find(({ id }) => id === panelArgument(ERASE_PANEL));
  const erase = (id: string): void => {
    closePanel(ERASE_PANEL);
    forgetDrafts(characterSeat(id));
    run(() => eraseFromBin(characterKind, id));
  };
  return (
    <>
      <details>
        <summary>{t.bin(characters.length)}</summary>
        <ul class="list">
          {characters.map(({ id, summary, deletedAt = 0 }) => (
            <li key={id} class="row">
              <span class="grow">
                <strong>{characterName(summary)}</strong>
                <small>{moment(deletedAt)}</small>
              </span>
              <button class="button small" onClick={() => run(() => restoreFromBin(characterKind, id))}>
                {t.restore}
              </button>
              <button class="icon-button" aria-label={t.erase} onClick={() => openPanel(ERASE_PANEL, id)}>
                <Trash2 />
              </button>
            </li>
          ))}
        </ul>
      </details>
      {problem}
      {doomed && (
        <Panel id={ERASE_PANEL} title={t.erase}>
          <p>{t.eraseWarning(characterName(doomed.summary))}</p>
          <div class="cells">
            <button class="button" onClick={() => closePanel(ERASE_PANEL)}>
              {common.cancel}
            </button>
            <button class="button danger" onClick={() => erase(doomed.id)}>
              {t.erase}
            </button>
          </div>
        </Panel>
      )}
    </>
  );
}
