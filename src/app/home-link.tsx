import type { JSX } from "preact";
import { HOMES, shownRole } from "../games/savage-star-wars/state/role";
import { t } from "./words";

export const HomeLink = ({ onClick }: { onClick?: () => void }): JSX.Element => (
  <a class="button" href={`#${HOMES[shownRole.value]}`} onClick={onClick}>
    {shownRole.value === "player" ? t.toSheet : t.toHome}
  </a>
);
