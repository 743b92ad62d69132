import type { JSX } from "preact";
import { shorten } from "../../../../i18n/shorten";
import { optionNames } from "../../parts/house-options-section";
import type { List, PackMember } from "../../rules/packs/pack";
import { describeMember, formerFacts } from "./describe";
import { t } from "./words";

const EXCERPT = 160;

const shortened = (text: string): string => shorten(text, EXCERPT);

/** From a little before the place where the two texts part. */
function excerpt(text: string, other = text): string {
  let same = 0;
  while (text !== other && text[same] === other[same]) same++;
  return same > EXCERPT / 2 ? `…${shortened(text.slice(same - EXCERPT / 4))}` : shortened(text);
}

interface MemberTextProps {
  list: List;
  member: PackMember;
  former?: PackMember;
  /** Shows all of its text, for a player who decides whether to send it. */
  whole?: boolean;
}

/** What a row says of a pack's entry, power, item, page or vehicle, and of what it was before. */
export function MemberText({ list, member, former, whole }: MemberTextProps): JSX.Element {
  const now = describeMember(list, member);
  const before = former ? describeMember(list, former) : now;
  const lost = [
    ...(former ? formerFacts(list, member, former) : []),
    ...(before.text && before.text !== now.text ? [excerpt(before.text, now.text)] : []),
  ];
  const isNew = (fact: string): boolean => !before.facts.includes(fact);
  return (
    <span class="grow">
      <strong dir="auto">{now.name}</strong> <span class="badge">{now.kind}</span>
      {now.facts.length > 0 && (
        <small>
          {now.facts.map((fact, index) => [index > 0 && " · ", isNew(fact) ? <strong>{fact}</strong> : fact])}
        </small>
      )}
      {now.text && <small dir="auto">{whole ? now.text : excerpt(now.text, before.text)}</small>}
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
