import type { JSX } from "preact";
import { HOMES, role } from "../games/savage-star-wars/state/role";
import { t } from "./words";

export const HomeLink = ({ onClick }: { onClick?: () => void }): JSX.Element => (
  <a class="button" href={`#${HOMES[role.value]}`} onClick={onClick}>
    {role.value === "player" ? t.toSheet : t.toHome}
  </a>
);
