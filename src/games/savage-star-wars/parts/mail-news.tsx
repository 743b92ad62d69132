import type { JSX } from "preact";
import { dispatch } from "../dispatch/dispatch";
import { recipientOf } from "../dispatch/targets";
import type { Mailbox } from "../rules/format/mailbox";
import type {} from "../rules/format/messages";
import { newsIn } from "../rules/others/ledger";
import { fightText } from "../words/combat/fight";
import { newsText } from "../words/others";

const MOST_TOLD = 5;

/** What has arrived, and what became of what was sent, until it is dismissed. */
export function MailNews({ seat, mailbox }: { seat: string; mailbox: Mailbox }): JSX.Element | null {
  const news = newsIn(mailbox).slice(0, MOST_TOLD);
  if (news.length === 0) return null;
  return (
    <div class={`notice prompt${news.some(({ about }) => about !== "arrived") ? " warning" : ""}`}>
      <span class="grow" role="status" dir="auto">
        {news.map((one) => (
          <div key={one.message.id}>{newsText(one, recipientOf(one.message))}</div>
        ))}
      </span>
      <button class="button" onClick={() => dispatch(seat, "read-news", {})}>
        {fightText.noted}
      </button>
    </div>
  );
}
