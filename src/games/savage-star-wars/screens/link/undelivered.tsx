import type { JSX } from "preact";
import { Section } from "../../../../ui/layout";
import { recipientOf } from "../../dispatch/targets";
import type { Message } from "../../rules/format/messages";
import { bodyText, othersText } from "../../words/others";
import { t } from "./words";

export const Undelivered = ({ messages }: { messages: Message[] }): JSX.Element | null =>
  messages.length === 0 ? null : (
    <Section title={t.undelivered}>
      <ul class="list lines">
        {messages.map((message) => (
          <li key={message.id} class="row" dir="auto">
            {othersText.applied(bodyText(message), recipientOf(message) ?? othersText.gameMaster)}
          </li>
        ))}
      </ul>
    </Section>
  );

export const InTouch = ({ isInTouch }: { isInTouch: boolean }): JSX.Element => (
  <small class={isInTouch ? "link-line good" : "link-line warning"}>
    {isInTouch ? t.inTouch : othersText.outOfTouch}
  </small>
);
