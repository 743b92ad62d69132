import type { JSX } from "preact";
import { signed } from "../../../../i18n/format";
import type { Place } from "../../rules/diary/pages";
import type { Note, Page } from "../../rules/format/campaign";
import { t } from "../../words/diary";
import { nameOf } from "../../words/names";
import { openNote } from "./notes";

/** Rows of a `.list`: what was written, gained and spent in a session. */
export function PageRows({ page: { summary, notes, money }, place }: { page: Page; place: Place }): JSX.Element {
  const written: Partial<Note>[] = [...notes, ...(summary ? [{ text: summary }] : [])];
  return (
    <>
      {written.map(({ id, text, about }) => (
        <button key={id ?? ""} class="row diary-note" dir="auto" onClick={() => openNote({ ...place, note: id })}>
          <span class="grow">
            {about && <small>{nameOf(about)}</small>}
            {text}
          </span>
        </button>
      ))}
      {money.map(({ by, reason }, index) => (
        <div key={index} class="row">
          <span class="grow" dir="auto">
            {reason || t.noReason}
          </span>
          <b class={by < 0 ? "bad" : "good"}>{signed(by)}</b>
        </div>
      ))}
    </>
  );
}
