import { MOST_TAGS, tooManyTags } from "./refusals";

export const hasMarkup = (text: string): boolean => /<\/(p|div|li|td|b|strong|span|h\d)>|<br ?\/?>/i.test(text);

/** The parsed document is inert: it runs and fetches nothing. */
export function htmlText(html: string): string {
  if (!/[<&]/.test(html)) return html.trim();
  // A browser's parser takes more than linear time over deep nesting.
  if (html.split("<").length > MOST_TAGS) throw tooManyTags();
  // Even there, the content security policy reports a style, but not a script.
  const unstyled = html.replace(/(?<=<\/?)style\b|style(?==["'])/gi, "script");
  // eslint-disable-next-line no-restricted-globals -- it only parses: the same text gives the same result
  const { body } = new DOMParser().parseFromString(unstyled, "text/html");
  for (const code of body.querySelectorAll("script")) code.remove();
  for (const cell of body.querySelectorAll("td,th")) cell.append(" ");
  for (const item of body.querySelectorAll("li")) item.prepend("• ");
  for (const block of body.querySelectorAll("p,div,li,br,tr,h1,h2,h3,h4,h5,h6")) block.after("\n");
  return body.textContent.trim();
}
