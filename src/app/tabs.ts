import { Activity, CircleDot, NotebookPen, Pentagon, Search, UserRound, Users, type LucideIcon } from "lucide-preact";
import { HOMES, shownRole, type Role } from "../games/savage-star-wars/state/role";
import { navigate, routePath } from "../ui/navigation";
import { t } from "./words";

interface Tab {
  path: string;
  label: () => string;
  Icon: LucideIcon;
}

const DICE = { path: "/dice", label: () => t.dice, Icon: Pentagon };
const RULES = { path: "/rules", label: () => t.rules, Icon: Search };

export const TABS: Record<Role, Tab[]> = {
  player: [
    { path: HOMES.player, label: () => t.sheet, Icon: UserRound },
    DICE,
    { path: "/tokens", label: () => t.tokens, Icon: CircleDot },
    { path: "/force", label: () => t.force, Icon: Activity },
    RULES,
  ],
  trackers: [{ path: HOMES.trackers, label: () => t.trackers, Icon: CircleDot }, DICE, RULES],
  master: [
    { path: HOMES.master, label: () => t.tableTab, Icon: Users },
    { path: "/prep", label: () => t.prepTab, Icon: NotebookPen },
    DICE,
    RULES,
  ],
};

/** An address with no route is the sheet's, so the other roles leave it as the app starts. */
export function openOnHome(): void {
  if (shownRole.value !== "player" && ["", "/"].includes(routePath.value))
    navigate(HOMES[shownRole.value], { replace: true });
}
