import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import acquisition from "virtual:savage-star-wars/acquisition";
import { suitOf, type Card } from "../../../../chance/cards";
import { signed } from "../../../../i18n/format";
import { inBothLanguages, local } from "../../../../i18n/language";
import { OneOf } from "../../../../ui/choices";
import { onDemand } from "../../../../ui/on-demand";
import { isPanelOpen, openPanel } from "../../../../ui/panels";
import { isUnderWay } from "../../dispatch/active-aboard";
import { activeHelm } from "../../dispatch/active-helm";
import { dispatch } from "../../dispatch/dispatch";
import { playDuty } from "../../dispatch/duties";
import { activeSeat, DICE_SEAT } from "../../dispatch/seat-keys";
import { actorSeatOf } from "../../dispatch/seats";
import { callForRule, isSteeredBy, type RollModifier, type RuleRoll } from "../../play/rule-rolls";
import { FORCE_EDGES } from "../../rules/build/trackers";
import { kindOf } from "../../rules/character/catalog";
import { latestRoll } from "../../rules/character/moment";
import { mayRoll, subjectOf } from "../../rules/character/traits";
import { activeProfile } from "../../state/active-character";
import { subjectName } from "../../words/names";
import { HEALING_PANEL, HealingPanel } from "../combat/healing-panel";
import { openSoak } from "../combat/hit-panel";
import { hasEntry } from "./standing";
import { t } from "./words";

/** What a manoeuvre leads to waits here too, right above the button that was tapped. */
const WaitingAboard = onDemand(async () => (await import("../chase/under-way")).WaitingAboard);

function makeRuleRoll(id: string, roll: RuleRoll, picked: RollModifier[]): void {
  const call = callForRule(
    id,
    roll,
    inBothLanguages(() => titleOf(roll)),
    picked,
    activeHelm.value?.duty,
  );
  if (call?.type === "duty") playDuty(activeSeat(), call.args.duty);
  else if (call) dispatch(activeSeat(), call.type, call.args);
  else if (roll.plays === "soak") openSoak();
  else openPanel(HEALING_PANEL);
}

function titleOf(roll: RuleRoll): string {
  const [{ trait, name }, helm] = [roll, activeHelm.value];
  if (helm && isSteeredBy(roll, helm.duty)) return `${subjectName(helm.duty)} · ${helm.name}`;
  const subject = subjectName(subjectOf(trait));
  return name ? `${local(name)} (${subject})` : subject;
}

const withModifier = (text: string, add?: number): string => (add ? `${text} ${signed(add)}` : text);

/** The card that was last drawn for one of the page's tables, since it was opened. */
function useDrawnCard(modifiers: RollModifier[]): { id: string; card: Card } | undefined {
  const [opened] = useState(Date.now);
  if (!modifiers.some(({ suit }) => suit)) return undefined;
  const roll = latestRoll(actorSeatOf(DICE_SEAT).state.value);
  const card = roll?.intent.kind === "table" && roll.at >= opened && roll.intent.result.card;
  return card ? { id: roll.id, card } : undefined;
}

export function RollButtons({ id }: { id: string }): JSX.Element | null {
  const isTrait = ["attribute", "skill"].includes(kindOf(id));
  const rolls = acquisition[id]?.rolls ?? (isTrait ? [{ trait: id }] : []);
  const modifiers = acquisition[id]?.rollModifiers ?? [];
  const [places, setPlaces] = useState<Record<number, number>>({});
  const drawn = useDrawnCard(modifiers.flat());
  useEffect(() => {
    const isDrawn = ({ suit }: RollModifier): boolean => !!drawn && suit === (suitOf(drawn.card) ?? "joker");
    modifiers.forEach((rows, list) => rows.some(isDrawn) && setPlaces({ ...places, [list]: rows.findIndex(isDrawn) }));
  }, [drawn?.id]);
  const picked = modifiers.flatMap((rows, list) => rows[places[list] ?? 0] ?? []);
  const profile = activeProfile.value;
  const helm = activeHelm.value;
  const steered = helm && rolls.find((roll) => isSteeredBy(roll, helm.duty));
  // The roll that the vehicle owes is made from its prompt, or it would be made twice.
  const isOwed = ({ steers }: RuleRoll): boolean => steers === "control" && !!helm?.owesControl;
  // Fatigue that no roll resists.
  const tires = !!acquisition[id]?.wearsOff && !rolls.some(({ plays }) => plays === "resist-fatigue");
  if (rolls.length === 0 && !tires) return null;
  if (!profile) {
    return (
      <a class="button" href="#/sheet">
        {t.needsCharacter}
      </a>
    );
  }
  // Without the Edge, the roll would lack its figures.
  if (FORCE_EDGES.includes(id) && !hasEntry(profile, id))
    return profile.character.onPaper ? <small>{t.tickTheEdge}</small> : null;
  return (
    <>
      {modifiers.map((rows, list) => (
        <OneOf
          key={list}
          look="chips"
          label={t.modifier}
          options={rows.map(({ name, add }, value) => ({ value, label: withModifier(local(name), add) }))}
          value={places[list] ?? 0}
          onChange={(place) => setPlaces({ ...places, [list]: place })}
        />
      ))}
      {rolls.some(({ steers }) => steers) && isUnderWay.value && <WaitingAboard />}
      {rolls
        .filter((roll) => mayRoll(profile, subjectOf(roll.trait).trait) && !isOwed(roll))
        .toSorted((a, b) => Number(b === steered) - Number(a === steered))
        .map((roll) => (
          <button
            type="button"
            class={steered && roll !== steered ? "button" : "button primary"}
            onClick={() => makeRuleRoll(id, roll, picked)}
          >
            {t.roll(withModifier(titleOf(roll), roll.modifier))}
          </button>
        ))}
      {tires && (
        <button
          type="button"
          class="button"
          onClick={() => dispatch(activeSeat(), "fatigue", { by: 1, cause: id }, { tells: true })}
        >
          {t.takeFatigue}
        </button>
      )}
      {isPanelOpen(HEALING_PANEL) && <HealingPanel profile={profile} />}
    </>
  );
}
