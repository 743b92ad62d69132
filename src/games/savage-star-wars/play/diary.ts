import { MOST_LINES, type Page } from "../rules/format/campaign";
import { advancesDue, moveCredits, pageOf, writePage } from "../rules/time/diary";
import { tradeLegend } from "../rules/tokens/points";
import { addTokens } from "../rules/tokens/spending";
import { ifShort } from "./gear";
import { move, refuse } from "./move";

export interface Ending {
  summary?: string;
  credits?: number;
  /** A Legend point, kept or given up to shed a Dark Side point. */
  legend?: "keep" | "trade";
  advance?: boolean;
}

export const diaryMoves = {
  "write-note": move<{ text: string }>((actor, { text }, { id, at }) =>
    writePage(actor, at, ({ notes }) =>
      notes.length < MOST_LINES ? { notes: [...notes, { id, at, text }] } : refuse("full"),
    ),
  ),

  /** Rewrites a note or, with no `note`, the page's summary. An empty note is removed. */
  "change-note": move<{ session: number; note?: string; text: string }>((actor, { session, note, text }) => {
    const page = pageOf(actor, session) ?? refuse("gone");
    const notes = page.notes.flatMap((one) => (one.id !== note ? one : text ? { ...one, text } : []));
    const changed: Page = note ? { ...page, notes } : { ...page, summary: text };
    return { ...actor, diary: actor.diary?.map((one) => (one === page ? changed : one)) };
  }),

  "end-session": move<Ending>(
    (actor, { summary = "", credits = 0, legend, advance }, { at }) => {
      if (pageOf(actor, actor.session)?.ended) refuse("changed");
      const paid = moveCredits(actor, at, credits, "");
      const rewarded = legend === "trade" ? tradeLegend(paid) : legend ? addTokens(paid, "yellow", 1) : paid;
      const earned = advance && { advance: actor.advances.length + advancesDue(actor) + 1 };
      return writePage(rewarded, at, () => ({ summary, ended: true, ...earned }));
    },
    (actor, { credits = 0 }) => ifShort(actor, -credits),
  ),
};
