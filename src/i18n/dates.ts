// Written out because the first use of Intl.DateTimeFormat takes a slow phone longer than a whole screen does.
import { language, local } from "./language";

const MONTHS = {
  en: "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec",
  fr: "janv. févr. mars avr. mai juin juil. août sept. oct. nov. déc.",
};

const twoDigits = (value: number): string => String(value).padStart(2, "0");

export function dayOf(at: number): string {
  const date = new Date(at);
  const [day, month, year] = [date.getDate(), local(MONTHS).split(" ")[date.getMonth()], date.getFullYear()];
  return language() === "fr" ? `${day} ${month} ${year}` : `${month} ${day}, ${year}`;
}

function timeOf(at: number): string {
  const date = new Date(at);
  const [hours, minutes] = [date.getHours(), twoDigits(date.getMinutes())];
  if (language() === "fr") return `${twoDigits(hours)}:${minutes}`;
  return `${hours % 12 || 12}:${minutes} ${hours < 12 ? "AM" : "PM"}`;
}

export const dayAndTime = (at: number): string => `${dayOf(at)}, ${timeOf(at)}`;

/** The time alone for today, with the date for any other day. */
export const moment = (at: number): string => (dayOf(at) === dayOf(Date.now()) ? timeOf(at) : dayAndTime(at));
