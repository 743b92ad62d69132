import type { JSX } from "preact";
import { shorten } from "../../../../i18n/shorten";
import type { List, Member } from "../../rules/packs/pack";
import { optionNames } from "../table-options-section";
import { describeMember } from "./describe";
import { t } from "./messages";

const EXCERPT = 160;

const shortened = (text: string): string => shorten(text, EXCERPT);

/** From a little before the place where the two texts part. */
function excerpt(text: string, other = text): string {
  let same = 0;
  while (text !== other && text[same] === other[same]) same++;
  return same > EXCERPT / 2 ? `…${shortened(text.slice(same - EXCERPT / 4))}` : shortened(text);
}

/** What a row says of a pack's entry, power, item or page, and of what it was before. */
export function MemberText({ list, member, former }: { list: List; member: Member; former?: Member }): JSX.Element {
  const now = describeMember(list, member);
  const before = former ? describeMember(list, former) : now;
  const lost = [
    before.name !== now.name && before.name,
    before.facts !== now.facts && before.facts,
    before.text !== now.text && excerpt(before.text, now.text),
  ].filter(Boolean);
  return (
    <span class="grow">
      <strong dir="auto">{now.name}</strong> <span class="badge">{now.kind}</span>
      {now.facts && <small>{now.facts}</small>}
      {now.text && <small dir="auto">{excerpt(now.text, before.text)}</small>}
      {lost.length > 0 && <small class="warning">{t.was(lost.join(" · "))}</small>}
    </span>
  );
}

/** Options that this version does not know are left out. */
export function OptionRows({ options }: { options: [string, boolean][] }): JSX.Element {
  const names = new Map(Object.entries(optionNames));
  return (
    <ul class="list">
      {options
        .filter(([name]) => names.has(name))
        .map(([name, on]) => (
          <li key={name} class="row">
            <span class="grow">{names.get(name)}</span>
            <span class={on ? "badge accent" : "badge"}>{on ? t.on : t.off}</span>
          </li>
        ))}
    </ul>
  );
}
