import { computed } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { isPlayPanel } from "../games/savage-star-wars/dispatch/panel-ids";
import { PlayPanels } from "../games/savage-star-wars/screens/warm-up";
import { activeId, activeProfile } from "../games/savage-star-wars/state/active-character";
import { link } from "../games/savage-star-wars/state/link";
import { Empty } from "../ui/layout";
import { panels, route, routePath } from "../ui/navigation";
import { onDemand, oneTapAway } from "../ui/on-demand";
import { topDialog } from "../ui/panels";
import { Toasts } from "../ui/toasts";
import { asked } from "../ui/with-chance";
import { StorageAlerts } from "./backup/storage-alerts";
import { ErrorBoundary } from "./error-boundary";
import { Header } from "./header";
import { HomeLink } from "./home-link";
import { Offline } from "./pwa/offline";
import { findRoute, HOME, type Route } from "./routes";
import "./shell.css";
import { TabBar } from "./tab-bar";
import { t } from "./words";

const APP_NAME = "Savage Datapad";

const ChancePrompt = oneTapAway(async () => (await import("../ui/chance-prompt")).ChancePrompt);
const InstallHint = onDemand(async () => (await import("./pwa/install-hint")).InstallHint);

const LinkNotices = onDemand(async () => (await import("../games/savage-star-wars/screens/link/notices")).LinkNotices);

export function App(): JSX.Element {
  const path = routePath.value;
  const current = findRoute(path);
  const title = current?.title();
  useLayoutEffect(() => {
    document.title = title ? `${title} · ${APP_NAME}` : APP_NAME;
  }, [title]);
  useScrollMemory(path);
  return (
    <>
      <ErrorBoundary key={current?.character}>
        <Header title={!title || current?.path === HOME ? APP_NAME : title} showsCharacter={current?.character} />
      </ErrorBoundary>
      <main>
        <ErrorBoundary>
          <StorageAlerts />
        </ErrorBoundary>
        <Offline />
        <ErrorBoundary>{link.value && <LinkNotices />}</ErrorBoundary>
        <ErrorBoundary key={current?.path}>
          {current ? <Screen of={current} rest={path.slice(current.path.length)} /> : <NotFound />}
          {current?.path === HOME && !activeId.value && <InstallHint />}
          <Overlays />
        </ErrorBoundary>
      </main>
      <TabBar path={current?.path} />
    </>
  );
}

const isOnPaper = computed(() => !!activeProfile.value?.character.onPaper && !route.value.query.has("new"));

function Screen({ of, rest }: { of: Route; rest: string }): JSX.Element {
  const Shown = of.OnPaper && isOnPaper.value ? of.OnPaper : of.Screen;
  return <Shown rest={rest} />;
}

function Overlays(): JSX.Element {
  return (
    <>
      {panels.value.some(isPlayPanel) && <PlayPanels />}
      {asked.value && <ChancePrompt />}
      {!topDialog.value && <Toasts />}
    </>
  );
}

function NotFound(): JSX.Element {
  return (
    <Empty text={t.notFound}>
      <HomeLink />
    </Empty>
  );
}

const scrolledTo = new Map<string, number>();
history.scrollRestoration = "manual";

function useScrollMemory(path: string): void {
  useLayoutEffect(() => {
    // Scrolling forces a layout, which the first screen can do without.
    if (scrolledTo.size > 0) scrollTo(0, scrolledTo.get(path) ?? 0);
    if (!scrolledTo.has(path)) scrolledTo.set(path, 0);
    const remember = (): unknown => scrolledTo.set(path, scrollY);
    addEventListener("scroll", remember, { passive: true });
    return () => removeEventListener("scroll", remember);
  }, [path]);
}
