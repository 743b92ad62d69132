import * as v from "valibot";
import { endFight } from "../rules/combat/fight";
import { advancesDue, moveCredits, tallyOf } from "../rules/diary/diary";
import { pageAt, pageOf, writePage } from "../rules/diary/pages";
import { date, MOST_LINES, type Page } from "../rules/format/campaign";
import { id } from "../rules/format/fields";
import { tradeLegend } from "../rules/tokens/points";
import { addTokens } from "../rules/tokens/spending";
import { credits, prose, session } from "./args";
import { ifShort } from "./gear";
import { forgetLapses } from "./lapses";
import { actorMove, refuse } from "./move";
import { ifAnyUnresolved } from "./time";
import { together } from "./warnings";

const ending = v.object({
  summary: v.optional(prose),
  credits: v.optional(credits),
  /** A Legend point, kept or given up to shed a Dark Side point. */
  legend: v.optional(v.picklist(["keep", "trade"])),
  advance: v.optional(v.boolean()),
});

export type Ending = v.InferOutput<typeof ending>;

export const diaryMoves = {
  "write-note": actorMove({
    args: v.object({ text: prose }),
    apply: (actor, { text }, { id, at }) =>
      writePage(actor, at, ({ notes }) =>
        notes.length < MOST_LINES ? { notes: [...notes, { id, at, text }] } : refuse("full"),
      ),
  }),

  /** Rewrites a note or, with no `note`, the page's summary. An empty note is removed. */
  "change-note": actorMove({
    args: v.object({ session, abandoned: v.optional(date), note: v.optional(id), text: prose }),
    apply: (actor, { note, text, ...place }, { at }) => {
      const change = ({ notes }: Page): Partial<Page> =>
        note
          ? { notes: notes.flatMap((one) => (one.id !== note ? one : text ? { ...one, text } : [])) }
          : { summary: text };
      if (place.abandoned === undefined && place.session === actor.session) return writePage(actor, at, change);
      const page = pageAt(actor, place) ?? refuse("gone");
      const book = place.abandoned === undefined ? "diary" : "abandoned";
      return { ...actor, [book]: actor[book]?.map((one) => (one === page ? { ...page, ...change(page) } : one)) };
    },
  }),

  "end-session": actorMove({
    args: ending,
    endsScene: {},
    warn: (actor, { credits = 0 }) => together(ifShort(actor, -credits), ifAnyUnresolved(actor)),
    apply: (actor, { summary, credits = 0, legend, advance }, { at }) => {
      if (pageOf(actor, actor.session)?.ended) refuse("changed");
      const paid = moveCredits(forgetLapses(actor.fight ? endFight(actor) : actor), at, credits, "");
      const rewarded = legend === "trade" ? tradeLegend(paid) : legend ? addTokens(paid, "yellow", 1) : paid;
      const earned = advance && { advance: actor.advances.length + advancesDue(actor) + 1 };
      return writePage(rewarded, at, (page) => ({
        summary: summary ?? page.summary,
        ended: true,
        tally: tallyOf(actor),
        ...earned,
      }));
    },
  }),
};
