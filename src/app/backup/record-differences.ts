import * as v from "valibot";
import type { Character } from "../../games/savage-star-wars/rules/format/character";
import type { Vehicle } from "../../games/savage-star-wars/rules/format/vehicle";
import { characterDifferences } from "../../games/savage-star-wars/screens/characters/differences";
import { vehicleDifferences } from "../../games/savage-star-wars/screens/fleet/facts";
import { diff } from "../../patches/patch";
import type { Fields } from "../../storage/kind";
import type { Disagreement } from "../../storage/ui/differences";
import { CHARACTER, VEHICLE } from "./kinds";
import { counterNames, t } from "./restore-words";

const name = v.optional(v.string());
const named = v.optional(v.looseObject({ name }));
const membersSchema = v.array(v.looseObject({ id: v.string(), name, target: name, actor: named, summary: named }));

type Member = v.InferOutput<typeof membersSchema>[number];

const nameOf = (member: Member): string =>
  member.name || (member.actor ?? member.summary)?.name || member.target || t.unnamed;

const membersOf = (value: unknown): Member[] => (v.is(membersSchema, value) ? value : []);

function memberDifferences(own: Member[], others: Member[]): Disagreement[] {
  const twinIn = (members: Member[], { id }: Member): Member | undefined => members.find((one) => one.id === id);
  const alone = (member: Member, sides: Disagreement["sides"]): Disagreement => ({ label: nameOf(member), sides });
  return [
    ...own.flatMap((member) => {
      const twin = twinIn(others, member);
      return !twin ? alone(member, [[t.present], []]) : diff(member, twin) ? { label: nameOf(member) } : [];
    }),
    ...others.filter((member) => !twinIn(own, member)).map((member) => alone(member, [[], [t.present]])),
  ];
}

/** A tool's record is lists of named things, and a few counters. */
function toolDifferences(device: Fields, backup: Fields): Disagreement[] {
  const found = Object.keys({ ...device, ...backup }).flatMap((field): Disagreement[] => {
    const [own, other] = [device[field], backup[field]];
    if (!Object.hasOwn(counterNames, field)) return memberDifferences(membersOf(own), membersOf(other));
    const label = counterNames[field as keyof typeof counterNames];
    return own === other ? [] : [{ label, sides: [[String(own)], [String(other)]] }];
  });
  return found.length === 0 && diff(device, backup) ? [{ label: t.otherFigures }] : found;
}

export function recordDifferences(kind: string, device: unknown, backup: unknown): Disagreement[] {
  if (kind === CHARACTER) return characterDifferences(device as Character, backup as Character);
  if (kind === VEHICLE) return vehicleDifferences(device as Vehicle, backup as Vehicle);
  return toolDifferences(device as Fields, backup as Fields);
}
