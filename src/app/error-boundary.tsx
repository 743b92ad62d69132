import type { ComponentChildren, JSX } from "preact";
import { useErrorBoundary } from "preact/hooks";
import { Notice } from "../ui/layout";
import { t } from "./messages";
import { HOME } from "./routes";

export function ErrorBoundary({ children }: { children: ComponentChildren }): JSX.Element {
  const [error] = useErrorBoundary();
  if (!error) return <>{children}</>;
  return (
    <div class="stack">
      <Notice tone="error">
        <p>{t.broken}</p>
        <small>{String(error)}</small>
      </Notice>
      <a class="button" href={`#${HOME}`}>
        {t.toSheet}
      </a>
      <button class="button" onClick={() => location.reload()}>
        {t.reload}
      </button>
    </div>
  );
}
