import type { ComponentChildren, JSX } from "preact";
import { useErrorBoundary } from "preact/hooks";
import { Notice } from "../ui/layout";
import { onDemand } from "../ui/on-demand";
import { HOME } from "./routes";
import { t } from "./words";

// This code failing to load must not blank the page that reports the first failure.
const ExportButton = onDemand<{ look?: "primary" }>(() =>
  import("./backup/export-button").then(
    (module) => module.ExportButton,
    () => () => null,
  ),
);

export function ErrorBoundary({ children }: { children: ComponentChildren }): JSX.Element {
  const [error, tryAgain] = useErrorBoundary();
  if (!error) return <>{children}</>;
  return (
    <div class="stack">
      <Notice tone="error">
        <p>{t.broken}</p>
        <small>{String(error)}</small>
      </Notice>
      <a class="button" href={`#${HOME}`} onClick={tryAgain}>
        {t.toSheet}
      </a>
      <a class="button" href="#/characters">
        {t.characters}
      </a>
      <ExportButton />
      <button class="button" onClick={() => location.reload()}>
        {t.reload}
      </button>
    </div>
  );
}
