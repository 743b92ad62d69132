import type { JSX } from "preact";
import { translations } from "../../i18n/translations";
import "./storage.css";
import { versions } from "./version-dates";

const t = translations({
  caption: { en: "What differs", fr: "Ce qui diffère" },
  differs: { en: "Not the same on both sides", fr: "Pas identique des deux côtés" },
  more: { en: (count: number) => `and ${count} more`, fr: (count) => `et ${count} de plus` },
});

const MOST_ROWS = 30;
const MOST_VALUES = 12;

/** Something that a record says, in the reader's words. */
export type Fact = [label: string, values: string[]];

/** With no `sides`, the two are only known to differ. */
export interface Disagreement {
  label: string;
  sides?: [device: string[], other: string[]];
  /** Said in place of the sides. */
  remark?: string;
}

/** Two lists of the same facts, cut down to the values that only one side has. */
export const differing = (device: Fact[], other: Fact[]): Disagreement[] =>
  device.flatMap(([label, own], place) => {
    const theirs = [...(other[place]?.[1] ?? [])];
    const onlyOwn = own.filter((value) => !theirs.includes(value) || !theirs.splice(theirs.indexOf(value), 1));
    return onlyOwn.length + theirs.length > 0 ? { label, sides: [onlyOwn, theirs] } : [];
  });

const cell = (values: string[]): string =>
  [...values.slice(0, MOST_VALUES), ...(values.length > MOST_VALUES ? [t.more(values.length - MOST_VALUES)] : [])].join(
    ", ",
  ) || "–";

export function Differences({ rows, otherName }: { rows: Disagreement[]; otherName: string }): JSX.Element | null {
  if (rows.length === 0) return null;
  return (
    <table class="differences" aria-label={t.caption}>
      <thead>
        <tr>
          <th scope="col">{t.caption}</th>
          <th scope="col">{versions.device}</th>
          <th scope="col">{otherName}</th>
        </tr>
      </thead>
      <tbody>
        {rows.slice(0, MOST_ROWS).map(({ label, sides, remark = t.differs }, place) => (
          <tr key={place}>
            <th scope="row" dir="auto">
              {label}
            </th>
            {sides?.map((values, side) => (
              <td key={side} dir="auto">
                {cell(values)}
              </td>
            )) ?? <td colSpan={2}>{remark}</td>}
          </tr>
        ))}
        {rows.length > MOST_ROWS && (
          <tr>
            <td colSpan={3}>{t.more(rows.length - MOST_ROWS)}</td>
          </tr>
        )}
      </tbody>
    </table>
  );
}
