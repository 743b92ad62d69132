import type { JSX } from "preact";
import { totalOf } from "../../../../chance/lines";
import { number } from "../../../../i18n/format";
import { oneTapAway } from "../../../../ui/on-demand";
import { isPanelOpen, openPanel } from "../../../../ui/panels";
import { lacksDefence } from "../../rules/character/on-paper";
import type { Profile } from "../../rules/character/profile";
import {
  armourLines,
  dissonanceOf,
  dodgeLines,
  paceLines,
  parryLines,
  toughnessLines,
} from "../../rules/character/stats";
import { t } from "../../words/sheet";

const StatPanel = oneTapAway(async () => (await import("./stat-panel")).StatPanel);

/** Toughness is written as its total, then the armour within it. */
export function toughnessText(profile: Profile): string {
  const armour = totalOf(armourLines(profile));
  return number(totalOf(toughnessLines(profile)) + armour) + (armour ? ` (${number(armour)})` : "");
}

export function DerivedStats({ profile, withDissonance }: { profile: Profile; withDissonance?: boolean }): JSX.Element {
  const { character } = profile;
  const dissonance = dissonanceOf(profile);
  const stats = [
    ["parry", number(totalOf(parryLines(profile)))],
    ["dodge", number(totalOf(dodgeLines(profile)))],
    ["toughness", toughnessText(profile)],
    ["pace", number(totalOf(paceLines(profile)))],
  ] as const;
  const known = stats.filter(([stat]) => (stat === "pace" ? !character.onPaper : !lacksDefence(character, stat)));
  return (
    <div class="derived">
      {known.map(([stat, text]) => (
        <button key={stat} onClick={() => openPanel("stat", stat)}>
          <span class="figure">{text}</span> <small>{t[stat]}</small>
        </button>
      ))}
      {withDissonance && character.powers.length + dissonance > 0 && (
        <button onClick={() => openPanel("stat", "dissonance")}>
          <span class={dissonance ? "figure warning" : "figure"}>{number(dissonance)}</span>{" "}
          <small>{t.dissonance}</small>
        </button>
      )}
      {isPanelOpen("stat") && <StatPanel profile={profile} />}
    </div>
  );
}
