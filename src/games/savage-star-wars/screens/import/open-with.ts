import { draftOf } from "../../../../ui/draft";
import { openPanel } from "../../../../ui/panels";
import { beginReading } from "./reading";
import { sourceOf } from "./source";

/** Opens an import panel on a text, or throws why the text is refused. */
export async function openWith(panel: string, text: string): Promise<void> {
  await beginReading(text);
  openPanel(panel);
  const source = sourceOf(text);
  draftOf(panel, source).set(source);
}
