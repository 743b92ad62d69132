import type { ComponentChildren, JSX } from "preact";
import { useErrorBoundary } from "preact/hooks";
import { Notice } from "../ui/layout";
import { onDemand } from "../ui/on-demand";
import { HomeLink } from "./home-link";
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
      <HomeLink onClick={tryAgain} />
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
