import type { JSX } from "preact";
import { totalOf } from "../../../../chance/lines";
import { number, signed } from "../../../../i18n/format";
import { cutOff, dissonance } from "../../data/rules/force.yaml";
import { fatigue } from "../../data/rules/harm.yaml";
import { toughnessText } from "../../parts/stats/derived-stats";
import { ATTRIBUTES } from "../../rules/character/catalog";
import { SHAKEN } from "../../rules/character/conditions";
import { capability, type Profile } from "../../rules/character/profile";
import { dodgeLines, paceLines, parryLines, runningDie, sizeLines, woundLimit } from "../../rules/character/stats";
import type { Character } from "../../rules/format/character";
import { TOKENS } from "../../rules/format/play";
import { newSession } from "../../rules/tokens/deal";
import { POINTS } from "../../rules/tokens/points";
import { nameOf } from "../../words/names";
import { t as sheet } from "../../words/sheet";
import { words } from "../../words/terms";
import { pointName } from "../../words/tokens/point-name";
import { tokenName } from "../../words/tokens/token-name";
import { Boxes, Cells } from "./parts";
import { traitText, withModifier } from "./roll-text";
import { t } from "./words";

/** For the tokens that the game master awards during play. */
const SPARE_BOXES = 3;

export function Figures({ profile }: { profile: Profile }): JSX.Element {
  const running = runningDie(profile);
  return (
    <div class="figures">
      <Cells cells={ATTRIBUTES.map(({ id }) => [nameOf(id), traitText(profile, { trait: id })])} />
      <Cells
        cells={[
          [sheet.parry, number(totalOf(parryLines(profile)))],
          [sheet.dodge, number(totalOf(dodgeLines(profile)))],
          [sheet.toughness, toughnessText(profile)],
          [sheet.pace, number(totalOf(paceLines(profile)))],
          [t.running, withModifier(`d${running.sides}`, totalOf(running.lines))],
          [t.size, signed(totalOf(sizeLines(profile)))],
        ]}
      />
    </div>
  );
}

/** `character` is as it stands now, so that play can carry on from the paper. */
export function Tracks({ profile, character }: { profile: Profile; character: Character }): JSX.Element {
  const points = [
    ...POINTS.map(({ id }) => [pointName(id), character.points[id]]),
    [t.legend, character.tokens.yellow],
  ];
  return (
    <div class="tracks">
      <p>
        <Boxes label={words.wounds} count={woundLimit(profile)} ticked={character.wounds} />
        <Boxes label={words.fatigue} count={fatigue.limit} ticked={character.fatigue} />
        <Boxes
          label={nameOf(SHAKEN)}
          count={1}
          ticked={character.conditions.filter(({ id }) => id === SHAKEN).length}
        />
        {capability(profile, "force") && (
          <Boxes label={nameOf(dissonance.id)} count={cutOff.at} ticked={Math.min(character.dissonance, cutOff.at)} />
        )}
      </p>
      <p>
        <b>{t.points}</b>
        {points.map(([name, held]) => (
          <span key={name} class="boxes">
            {name} <span class="box wide">{held}</span>
          </span>
        ))}
      </p>
      <Tokens character={character} />
    </div>
  );
}

/** A box for each token of a session's deal, crossed once it is spent. */
function Tokens({ character }: { character: Character }): JSX.Element {
  const dealt = newSession(character).tokens;
  return (
    <p class="tokens">
      <b>{words.tokens}</b>
      {TOKENS.map((token) => {
        const count = Math.max(dealt[token], character.tokens[token]);
        return (
          count > 0 && (
            <Boxes key={token} label={tokenName(token)} count={count} ticked={count - character.tokens[token]} />
          )
        );
      })}
      <Boxes label={t.awarded} count={SPARE_BOXES} ticked={0} />
    </p>
  );
}
