import { ChevronDown } from "lucide-preact";
import type { JSX } from "preact";
import { Likeness } from "../parts/emblem";
import { TokenChip } from "../parts/tokens/token-chip";
import { emblemOf } from "../rules/character/emblem";
import type { Profile } from "../rules/character/profile";
import { TOKENS } from "../rules/format/play";
import { activeId } from "../state/active-character";
import { linkLine, visitingId } from "../state/link";
import { characterLine, characterName } from "../words/sheet-names";
import { words } from "../words/terms";
import { tokenName } from "../words/tokens/token-name";
import "./character-header.css";

const MOST_CHIPS = 4;

export function CharacterHeader({ profile }: { profile: Profile }): JSX.Element {
  const { character } = profile;
  const colours = TOKENS.filter((token) => character.tokens[token] > 0);
  const held = colours.flatMap((token) => Array.from({ length: character.tokens[token] }, () => token));
  const line = visitingId() === activeId.value ? linkLine.value : undefined;
  const crowded = held.length > MOST_CHIPS;
  const summary = colours.map((token) => `${tokenName(token)} ${character.tokens[token]}`).join(", ");
  return (
    <>
      <a class="who" href="#/characters">
        <Likeness portrait={character.portrait} emblem={emblemOf(character)} />
        <div>
          <h1>
            <span dir="auto">{characterName(character)}</span> <ChevronDown />
          </h1>
          {line ? (
            <small class={line.isGood ? "link-line good" : "link-line warning"}>{line.text}</small>
          ) : (
            <small>{characterLine(profile)}</small>
          )}
        </div>
      </a>
      {held.length > 0 && (
        <a class="in-hand" href="#/tokens" aria-label={`${words.tokens}, ${held.length}, ${summary}`}>
          {(crowded ? colours : held).map((token, index) => (
            <TokenChip key={index} token={token} />
          ))}
          {crowded && <b>{held.length}</b>}
        </a>
      )}
    </>
  );
}
