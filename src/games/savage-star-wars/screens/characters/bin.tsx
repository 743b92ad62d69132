import { Trash2 } from "lucide-preact";
import type { JSX } from "preact";
import { moment } from "../../../../i18n/dates";
import { eraseFromBin, restoreFromBin } from "../../../../storage/bin";
import { useAttempt } from "../../../../storage/ui/attempt";
import { RowText } from "../../../../ui/layout";
import { Panel } from "../../../../ui/panel";
import { closePanel, openPanel, panelArgument } from "../../../../ui/panels";
import { common } from "../../../../ui/words";
import { t } from "./words";

const ERASE_PANEL = "erase-character";

interface BinProps {
  kind: { kind: string };
  records: { id: string; name: string; deletedAt?: number }[];
  /** Forgets what is kept of one outside its record. */
  onErase?: (id: string) => void;
}

export function Bin({ kind, records, onErase }: BinProps): JSX.Element | null {
  const { run, problem } = useAttempt();
  if (records.length === 0) return null;
  const doomed = records.find(({ id }) => id === panelArgument(ERASE_PANEL));
  const erase = (id: string): void => {
    closePanel(ERASE_PANEL);
    onErase?.(id);
    run(() => eraseFromBin(kind, id));
  };
  return (
    <>
      <details>
        <summary>{t.bin(records.length)}</summary>
        <ul class="list">
          {records.map(({ id, name, deletedAt = 0 }) => (
            <li key={id} class="row">
              <RowText title={name} detail={moment(deletedAt)} />
              <button class="button small" onClick={() => run(() => restoreFromBin(kind, id))}>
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
          <p>{t.eraseWarning(doomed.name)}</p>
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
