import { dequal } from "dequal/lite";
import { LISTS, membersIn, type List, type Pack, type PackMember } from "./pack";

export interface Difference {
  status: "added" | "changed" | "removed";
  list: List;
  member: PackMember;
  former?: PackMember;
}

export const differences = (before: Pack, after: Pack): Difference[] =>
  LISTS.flatMap((list): Difference[] => {
    const [old, current] = [membersIn(before, list), membersIn(after, list)];
    const kept = current.flatMap((member): Difference[] => {
      const former = old.find(({ id }) => id === member.id);
      if (!former) return [{ status: "added", list, member }];
      return dequal(former, member) ? [] : [{ status: "changed", list, member, former }];
    });
    const gone = old.filter(({ id }) => !current.some((member) => member.id === id));
    return [...kept, ...gone.map((member) => ({ status: "removed" as const, list, member }))];
  });
