import * as v from "valibot";
import { defineSetting } from "../../storage/settings";
import { toggled } from "../../ui/toggled";

const RECENT_COUNT = 5;

export const bookmarks = defineSetting<string[]>("bookmarks", v.array(v.string()), []);
export const recent = defineSetting<string[]>("device.recent-rules", v.array(v.string()), []);

export function setBookmark(id: string, kept: boolean): void {
  bookmarks.value = toggled(bookmarks.value, id, kept);
}

export function noteVisit(id: string): void {
  recent.value = [id, ...recent.peek().filter((other) => other !== id)].slice(0, RECENT_COUNT);
}
