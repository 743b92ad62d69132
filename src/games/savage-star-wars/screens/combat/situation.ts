import { signal } from "@preact/signals";
import { findCircumstance } from "../../rules/character/catalog";
import type { Situation } from "../../rules/combat/attack";
import { activeCharacter, activeId } from "../active-character";

/** They describe the scene rather than one turn's choices. */
const LASTING_GROUPS = ["range", "cover", "light"];

const chosen = signal<{ who?: string; round?: number; situation: Situation }>({ situation: { switches: {} } });

export function currentSituation(): Situation {
  const { who, round, situation } = chosen.value;
  const now = activeCharacter.value?.fight?.round;
  const fightOver = round !== undefined && (now ?? 0) < round;
  if (who !== activeId.value || fightOver) return { switches: {} };
  if (round === now) return situation;
  const lasting = Object.entries(situation.switches).filter(([id]) =>
    LASTING_GROUPS.includes(findCircumstance(id)?.group ?? ""),
  );
  return { ...situation, switches: Object.fromEntries(lasting) };
}

export function setSituation(situation: Situation): void {
  chosen.value = { who: activeId.value, round: activeCharacter.value?.fight?.round, situation };
}
