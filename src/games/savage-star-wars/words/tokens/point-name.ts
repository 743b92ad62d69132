import { local } from "../../../../i18n/language";
import type { PointKind } from "../../data/schema/effect";
import { POINTS } from "../../rules/tokens/points";

export function pointName(kind: PointKind): string {
  const row = POINTS.find(({ id }) => id === kind);
  return row ? local(row.name) : kind;
}
