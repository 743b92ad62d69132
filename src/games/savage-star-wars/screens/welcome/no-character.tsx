import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { listRecords } from "../../../../storage/catalogue";
import { useStored } from "../../../../storage/ui/use-stored";
import { activeId, activeRecord } from "../../state/active-character";
import { characterKind } from "../../state/character-kind";
import { Welcome } from "./welcome";

/** Opens the character last played. The welcome is for a device known to have none, or to explain an unreadable one. */
export function NoCharacter({ otherwise = <Welcome /> }: { otherwise?: JSX.Element }): JSX.Element | null {
  const listed = useStored(() => listRecords(characterKind)).value;
  const characters = listed?.filter(({ deletedAt }) => !deletedAt).sort((a, b) => b.updatedAt - a.updatedAt);
  const status = activeRecord.value?.status.value;
  const isSetAside = status === "damaged" || status === "newer";
  const next = isSetAside ? undefined : (characters?.find(({ id }) => id === activeId.value) ?? characters?.[0])?.id;
  useEffect(() => {
    if (next) activeId.value = next;
  }, [next]);
  if (isSetAside) return <Welcome />;
  return characters?.length === 0 ? otherwise : null;
}
