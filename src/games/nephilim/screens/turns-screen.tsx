import type { JSX } from "preact";
import { OneOf } from "../../../ui/choices";
import { navigate, route } from "../../../ui/navigation";
import { Unreadable } from "../../../ui/unreadable";
import { useUndoTarget } from "../../../ui/undo";
import { Calculator } from "./calculator";
import { t } from "./messages";
import { record } from "./store";
import { Tracker } from "./tracker";
import "./turns.css";

export function TurnsScreen(): JSX.Element {
  useUndoTarget(record);
  const turns = record.state.value;
  if (!turns) return <Unreadable status={record.status.value} />;
  const { path, query } = route.value;
  const tab = query.get("tab") === "difficulty" ? "difficulty" : "turns";
  return (
    <>
      <OneOf
        look="tabs"
        label={t.view}
        options={(["turns", "difficulty"] as const).map((value) => ({ value, label: t[value] }))}
        value={tab}
        onChange={(next) => navigate(next === "turns" ? path : `${path}?tab=${next}`, { replace: true })}
      />
      {tab === "turns" ? <Tracker turns={turns} /> : <Calculator attempt={turns.attempt} />}
    </>
  );
}
