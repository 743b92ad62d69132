import * as v from "valibot";
import { diff } from "../patches/patch";
import { localKeys, readLocal, writeLocal } from "./local";
import { logKeyOf } from "./write-ahead";

const PREFIX = "unsaved:";
const UNDONE = { fr: "Dernier changement annulé", en: "Last change undone" };

const fields = v.record(v.string(), v.unknown());

const oldLog = v.object({
  key: v.string(),
  format: v.number(),
  writer: v.string(),
  initial: v.optional(v.unknown()),
  actions: v.array(
    v.object({
      number: v.number(),
      at: v.number(),
      type: v.picklist(["change", "create", "undo", "migrate"]),
      label: v.optional(v.object({ fr: v.string(), en: v.string() }), UNDONE),
      merge: v.optional(v.string()),
      before: fields,
      after: fields,
    }),
  ),
});

/** Says whether all of it will outlive the page. */
function rewrite({ key, actions, ...page }: v.InferOutput<typeof oldLog>): boolean {
  const undoable: { id: string; merge?: string }[] = [];
  const written = actions.map(({ type, before, after, ...action }) => {
    // As a patch, it cannot overwrite what was saved since.
    const patch = diff(before, after);
    if (type === "migrate" || !patch) return true;
    const id = `${page.writer}-${action.number}`;
    // An undo did not name its entry. Of one from before the log, only its effect is known.
    const entry = type === "undo" ? undoable.pop()?.id : undefined;
    if (type === "change" && action.merge && action.merge === undoable.at(-1)?.merge) undoable.pop();
    if (type === "change") undoable.push({ id, merge: action.merge });
    const what = entry ? { type, entry } : type === "create" ? { type, state: after } : { type: "change", patch };
    return writeLocal(logKeyOf(action.number, page.writer, key), { ...page, ...action, id, ...what });
  });
  return written.every(Boolean);
}

/** Version 1.0 kept one log for each page and record, of whole fields. Each becomes today's, before any is read. */
export function convertOldLogs(): void {
  for (const logKey of localKeys(PREFIX)) {
    const log = v.safeParse(oldLog, readLocal(logKey));
    if (!log.success || rewrite(log.output)) writeLocal(logKey, undefined);
  }
}
