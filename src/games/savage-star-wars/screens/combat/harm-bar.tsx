import { Plus } from "lucide-preact";
import type { JSX } from "preact";
import { oneTapAway } from "../../../../ui/on-demand";
import { isPanelOpen, openPanel } from "../../../../ui/panels";
import { fatigue } from "../../data/rules/harm.yaml";
import { dispatch } from "../../dispatch/dispatch";
import { useSeat } from "../../dispatch/seat-keys";
import { hasCondition, SHAKEN } from "../../rules/character/conditions";
import type { Profile } from "../../rules/character/profile";
import { woundLimit } from "../../rules/character/stats";
import { catalogName } from "../../words/sheet-names";
import { t } from "../../words/sheet";
import { words } from "../../words/terms";
import "./harm-bar.css";

const ConditionsPanel = oneTapAway(async () => (await import("./conditions-panel")).ConditionsPanel);

interface TrackProps {
  title: string;
  value: number;
  limit: number;
  pipName: (level: number) => string;
  onChange: (value: number) => void;
}

export function Track({ title, value, limit, pipName, onChange }: TrackProps): JSX.Element {
  const levels = Array.from({ length: Math.max(limit, value) }, (_, index) => index + 1);
  return (
    <div class="card track" role="group" aria-label={title}>
      <small>{title}</small>
      <div>
        {levels.map((level) => (
          <button
            key={level}
            aria-label={pipName(level)}
            aria-pressed={level <= value}
            onClick={() => onChange(level === value ? level - 1 : level)}
          />
        ))}
      </div>
    </div>
  );
}

export function HarmBar({ profile }: { profile: Profile }): JSX.Element {
  const seat = useSeat();
  const { character } = profile;
  const shaken = hasCondition(profile, SHAKEN);
  return (
    <>
      <div class="harm">
        <Track
          title={words.wounds}
          value={character.wounds}
          limit={woundLimit(profile)}
          pipName={t.wound}
          onChange={(level) => dispatch(seat, "wounds", { by: level - character.wounds })}
        />
        <Track
          title={words.fatigue}
          value={character.fatigue}
          limit={fatigue.limit}
          pipName={t.fatigueLevel}
          onChange={(level) => dispatch(seat, "fatigue", { by: level - character.fatigue })}
        />
        <div class="card states">
          <button aria-pressed={shaken} onClick={() => dispatch(seat, "condition", { id: SHAKEN, on: !shaken })}>
            {catalogName(SHAKEN)}
          </button>
          <button aria-label={t.conditions} title={t.conditions} onClick={() => openPanel("conditions")}>
            <Plus />
          </button>
        </div>
      </div>
      {isPanelOpen("conditions") && <ConditionsPanel profile={profile} />}
    </>
  );
}
