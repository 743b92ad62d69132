import { OneOf } from "../../../ui/choices";
import { navigate, route } from "../../../ui/navigation";
import { Calculator } from "./calculator";
import { screenOf } from "./store";
import { Tracker } from "./tracker";
import "./turns.css";
import { t } from "./words";

export const TurnsScreen = screenOf(({ state: turns }) => {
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
});
