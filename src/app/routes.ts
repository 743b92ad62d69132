import type { ComponentType } from "preact";
import { SheetScreen } from "../games/savage-star-wars/screens/sheet/sheet-screen";
import { visitingId } from "../games/savage-star-wars/state/link";
import { onDemand, oneTapAway } from "../ui/on-demand";
import { t } from "./words";

export interface Route {
  /** Public: people bookmark these. A path that ends in `/` also takes whatever follows, as `rest`. */
  path: string;
  title: () => string;
  Screen: ComponentType<{ rest: string }> & { load?(): Promise<unknown> };
  /** The header shows the active character in place of the title. */
  character?: boolean;
  /** Takes the place of `Screen` for a character whose sheet is on paper. */
  OnPaper?: ComponentType<{ rest: string }>;
  menu?: "play" | "other-games" | "app";
  hint?: () => string;
}

export const HOME = "/sheet";

const RulesScreen = oneTapAway(
  async () => (await import("../games/savage-star-wars/screens/reference/rules-screen")).RulesScreen,
);

const TrackersScreen = oneTapAway(
  async () => (await import("../games/savage-star-wars/screens/trackers/trackers-screen")).TrackersScreen,
);
const OnPaper = onDemand(
  async () => (await import("../games/savage-star-wars/screens/trackers/on-paper-screen")).OnPaperScreen,
);

export const routes: Route[] = [
  // The first screen comes with the shell, which saves a round trip at every start.
  { path: HOME, title: () => t.sheet, character: true, Screen: SheetScreen, OnPaper },
  { path: "/trackers", title: () => t.trackers, character: true, Screen: TrackersScreen },
  {
    path: "/force",
    title: () => t.force,
    OnPaper: TrackersScreen,
    character: true,
    Screen: oneTapAway(async () => (await import("../games/savage-star-wars/screens/force/force-screen")).ForceScreen),
  },
  {
    path: "/dice",
    title: () => t.dice,
    character: true,
    Screen: oneTapAway(async () => (await import("../games/savage-star-wars/screens/dice/dice-screen")).DiceScreen),
  },
  {
    path: "/tokens",
    title: () => t.tokens,
    character: true,
    Screen: oneTapAway(
      async () => (await import("../games/savage-star-wars/screens/tokens/tokens-screen")).TokensScreen,
    ),
  },
  { path: "/rules", title: () => t.rules, character: true, Screen: RulesScreen },
  { path: "/rules/", title: () => t.rules, character: true, Screen: RulesScreen },
  {
    path: "/builder",
    title: () => t.builder,
    OnPaper,
    menu: "play",
    Screen: onDemand(
      async () => (await import("../games/savage-star-wars/screens/builder/builder-screen")).BuilderScreen,
    ),
  },
  {
    path: "/characters",
    title: () => t.characters,
    menu: "play",
    Screen: onDemand(async () => (await import("./backup/characters-route")).CharactersRoute),
  },
  {
    path: "/diary",
    title: () => t.diary,
    character: true,
    menu: "play",
    Screen: onDemand(async () => (await import("./backup/diary-route")).DiaryRoute),
  },
  {
    path: "/allies",
    title: () => t.allies,
    character: true,
    Screen: onDemand(async () => (await import("../games/savage-star-wars/screens/npc/allies-screen")).AlliesScreen),
  },
  {
    path: "/journal",
    title: () => t.journal,
    character: true,
    menu: "play",
    Screen: onDemand(
      async () => (await import("../games/savage-star-wars/screens/journal/journal-screen")).JournalScreen,
    ),
  },
  {
    path: "/vehicles",
    title: () => t.vehicles,
    character: true,
    menu: "play",
    Screen: onDemand(
      async () => (await import("../games/savage-star-wars/screens/fleet/vehicles-screen")).VehiclesScreen,
    ),
  },
  {
    path: "/packs",
    title: () => t.packs,
    menu: "play",
    Screen: onDemand(async () => (await import("../games/savage-star-wars/screens/packs/packs-screen")).PacksScreen),
  },
  {
    path: "/table",
    title: () => t.table,
    menu: "play",
    Screen: onDemand(async () => (await import("../games/savage-star-wars/screens/table/table-screen")).TableScreen),
  },
  {
    path: "/join",
    title: () => (visitingId() ? t.linkedTable : t.join),
    menu: "play",
    Screen: onDemand(async () => (await import("../games/savage-star-wars/screens/link/join-screen")).JoinScreen),
  },
  {
    path: "/prep",
    title: () => t.prep,
    menu: "play",
    Screen: onDemand(async () => (await import("../games/savage-star-wars/screens/prep/prep-screen")).PrepScreen),
  },
  {
    path: "/how-to-play",
    title: () => t.howToPlay,
    menu: "play",
    Screen: onDemand(async () => (await import("../games/savage-star-wars/screens/primer/primer-screen")).PrimerScreen),
  },
  {
    path: "/tools/senses",
    title: () => t.senses,
    menu: "other-games",
    hint: () => "Starfinder",
    Screen: onDemand(async () => (await import("../games/starfinder/screens/senses-screen")).SensesScreen),
  },
  {
    path: "/tools/turns",
    title: () => t.turns,
    menu: "other-games",
    hint: () => "Nephilim",
    Screen: onDemand(async () => (await import("../games/nephilim/screens/turns-screen")).TurnsScreen),
  },
  {
    path: "/tools/hide",
    title: () => t.hide,
    menu: "other-games",
    hint: () => "d20 3.5",
    Screen: onDemand(async () => (await import("../games/d20/screens/hide-screen")).HideScreen),
  },
  {
    path: "/tools/shocks",
    title: () => t.shocks,
    menu: "other-games",
    Screen: onDemand(async () => (await import("../games/shocks/screens/shocks-screen")).ShocksScreen),
  },
  {
    path: "/settings",
    title: () => t.settings,
    menu: "app",
    Screen: onDemand(async () => (await import("./settings/settings-screen")).SettingsScreen),
  },
];

export function findRoute(path: string): Route | undefined {
  const exact = routes.find((route) => route.path === (path.replace(/\/$/, "") || HOME));
  return exact ?? routes.find((route) => route.path.endsWith("/") && path.startsWith(route.path));
}
