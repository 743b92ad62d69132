import type { JSX } from "preact";
import { local } from "../../../../i18n/language";
import { openPanel } from "../../../../ui/panels";
import { dispatch } from "../../dispatch/dispatch";
import { useSeat } from "../../dispatch/seat-keys";
import { entriesOfKind, findCircumstance } from "../../rules/character/catalog";
import { hasCondition, SHAKEN } from "../../rules/character/conditions";
import type { Profile } from "../../rules/character/profile";
import { declaredForTurn } from "../../rules/rolls/situation";
import { InForce } from "../force/in-force";
import { MaintenanceDue } from "../force/maintenance";
import { PowerPanels } from "../force/power-panels";
import "./combat.css";
import { Lapses } from "./lapses";
import { TurnPrompts } from "./turn-prompts";
import { Waiting } from "./waiting";

interface TurnStatusProps {
  profile: Profile;
  /** Adds the turn's declarations, where no `SituationBar` shows them. */
  withDeclared?: boolean;
  /** Their name, where what waits could be taken for a vehicle's. */
  whose?: string;
}

/** What is in force, what has just ended and what is due. It goes with `HarmBar`, which has Shaken and the panel of conditions. */
export function TurnStatus({ profile, withDeclared, whose }: TurnStatusProps): JSX.Element {
  const seat = useSeat();
  const { character } = profile;
  const conditions = entriesOfKind("condition").filter(({ id }) => id !== SHAKEN && hasCondition(profile, id));
  const stances = character.stances.flatMap((id) => findCircumstance(id, character) ?? []);
  const declared = withDeclared ? declaredForTurn(character).flatMap((id) => findCircumstance(id) ?? []) : [];
  return (
    <>
      <Lapses profile={profile} />
      <Waiting profile={profile} whose={whose} />
      <TurnPrompts profile={profile} />
      <div class="chips in-force-row">
        {[...conditions, ...stances].map(({ id, name }) => (
          <button key={id} class="chip state" onClick={() => openPanel("conditions")}>
            {local(name)}
          </button>
        ))}
        {declared.map(({ id, name }) => (
          <button key={id} class="chip" aria-pressed onClick={() => dispatch(seat, "switch", { id, on: false })}>
            {local(name)}
          </button>
        ))}
        <InForce profile={profile} />
      </div>
      {character.fight && <MaintenanceDue character={character} />}
      <PowerPanels profile={profile} />
    </>
  );
}
