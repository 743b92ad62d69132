import * as v from "valibot";
import { defineSetting } from "../../storage/settings";

const RECENT_COUNT = 5;

export const bookmarks = defineSetting<string[]>("bookmarks", v.array(v.string()), []);
export const recent = defineSetting<string[]>("device.recent-rules", v.array(v.string()), []);

export function setBookmark(id: string, kept: boolean): void {
  const others = bookmarks.value.filter((other) => other !== id);
  bookmarks.value = kept ? [...others, id] : others;
}

export function noteVisit(id: string): void {
  recent.value = [id, ...recent.peek().filter((other) => other !== id)].slice(0, RECENT_COUNT);
}
