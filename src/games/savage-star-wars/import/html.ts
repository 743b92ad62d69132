import { checkMatches } from "./limits";
import { mapInSteps, type Steps } from "./steps";

export const hasMarkup = (text: string): boolean => /<\/(p|div|li|td|b|strong|span|h\d)>|<br ?\/?>/i.test(text);

/** The parsed document is inert: it runs and fetches nothing. */
function parsed(html: string): HTMLElement {
  // A browser's parser takes more than linear time over deep nesting.
  checkMatches("tags", html, /</g);
  // Even there, the content security policy reports a style, but not a script.
  const unstyled = html.replace(/(?<=<\/?)style\b|style(?==["'])/gi, "script");
  // eslint-disable-next-line no-restricted-globals -- it only parses: the same text gives the same result
  const { body } = new DOMParser().parseFromString(unstyled, "text/html");
  for (const code of body.querySelectorAll("script")) code.remove();
  for (const cell of body.querySelectorAll("td,th")) cell.append(" ");
  for (const item of body.querySelectorAll("li")) item.prepend("• ");
  for (const block of body.querySelectorAll("p,div,li,br,tr,h1,h2,h3,h4,h5,h6")) block.after("\n");
  return body;
}

export const htmlText = (html: string): string => (/[<&]/.test(html) ? parsed(html).textContent : html).trim();

function markdownOf(html: string): string {
  const body = parsed(html);
  for (const heading of body.querySelectorAll("h1,h2,h3,h4,h5,h6")) heading.prepend("\n# ");
  for (const row of body.querySelectorAll("tr")) {
    const cells = [...row.children].map(({ textContent }) => textContent.trim());
    // A table that only lays a page out has whole paragraphs in its cells.
    if (cells.length > 1 && !cells.some((cell) => cell.includes("\n"))) row.textContent = `| ${cells.join(" | ")} |`;
  }
  return body.textContent.trim();
}

/** Sections, of a few thousand characters or more, that each begin with a heading. */
const SECTION = /[^]{1,5000}[^]*?(?=<h\d\b|$)/gi;

/** A web page as text, with its headings and table rows marked as in Markdown. */
export function* pageText(html: string): Steps<string> {
  return (yield* mapInSteps(html.match(SECTION) ?? [], markdownOf)).join("\n");
}
