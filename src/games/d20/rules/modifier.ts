import type { Line } from "../../../chance/lines";
import { attack, diversion, hide, invisibility, pace, size, sniping, stealthy } from "../data/hiding.yaml";
import { usesDiversion, type Hider, type Situation } from "./attempt";

type Part = (typeof hide.parts)[number]["id"];

const part = (id: Part, value = 0): Line => ({
  value,
  source: hide.id,
  label: hide.parts.find((row) => row.id === id)?.name,
});

const when = (applies: boolean | undefined, value: number, source: string): Line => ({
  value: applies ? value : 0,
  source,
});

function sizeLine(hider: Hider): Line {
  const row = size.sizes.find(({ id }) => id === hider.size);
  return { value: row?.add ?? 0, source: size.id, label: row?.name };
}

export function paceLine(situation: Situation): Line {
  const row = pace.paces.find(({ id }) => id === situation.pace);
  return { value: row?.add ?? 0, source: pace.id, label: row?.name };
}

/** The terms of a Hide check. Ranks always show; the rest only when they count. */
export function hideLines(hider: Hider, situation: Situation): Line[] {
  const diverted = usesDiversion(hider, situation);
  const attacking = situation.attacking && !situation.sniping && situation.pace !== "running";
  const rest = [
    part("dexterity", hider.dexterity),
    part("armour", hider.armour),
    sizeLine(hider),
    when(hider.stealthy, stealthy.add, stealthy.id),
    part("other", hider.other),
    ...(diverted && situation.hasteCoversPace ? [] : [paceLine(situation)]),
    when(diverted, diversion.add, diversion.id),
    when(situation.sniping, sniping.add, sniping.id),
    when(attacking, attack.add, attack.id),
    when(situation.invisible, situation.pace === "still" ? invisibility.still : invisibility.moving, invisibility.id),
    part("situation", situation.modifier),
  ];
  return [part("ranks", hider.ranks), ...rest.filter((line) => line.value !== 0)];
}
