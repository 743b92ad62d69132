import type { JSX } from "preact";
import { Section } from "../../../../ui/layout";
import { Panel } from "../../../../ui/panel";
import { openPanel, panelArgument } from "../../../../ui/panels";
import { fear } from "../../data/rules/dice.yaml";
import { dispatch } from "../../dispatch/dispatch";
import { useSeat } from "../../dispatch/seat-keys";
import { TokenButtons } from "../../parts/tokens/token-buttons";
import { ATTRIBUTES } from "../../rules/character/catalog";
import type { Profile } from "../../rules/character/profile";
import { resistRequest, vehicleSoakSubjects } from "../../rules/combat/named-rolls";
import { usableTokens } from "../../rules/tokens/spending";
import { houseOptions } from "../../state/house-options";
import { fightText as t } from "../../words/combat/fight";
import { harmText } from "../../words/combat/harm";
import { nameOf, subjectName } from "../../words/names";
import { RollRow } from "./roll-row";

const PANEL = "named-roll";

function Resistances({ profile }: { profile: Profile }): JSX.Element {
  const seat = useSeat();
  return (
    <div class="list">
      {ATTRIBUTES.map(({ id: trait }) => (
        <RollRow
          key={trait}
          profile={profile}
          request={resistRequest(trait)}
          name={nameOf(trait)}
          onRoll={() => dispatch(seat, "resist-test", { trait }, { replaces: true })}
        />
      ))}
    </div>
  );
}

function VehicleSoak({ profile }: { profile: Profile }): JSX.Element {
  const seat = useSeat();
  const tokens = usableTokens(profile.character, "soak", houseOptions.value);
  if (tokens.length === 0) return <p class="muted">{harmText.noSoakToken}</p>;
  return (
    <>
      {vehicleSoakSubjects(profile).map((subject) => (
        <Section key={subjectName(subject)} title={subjectName(subject)} rule={subject.trait}>
          <div class="cells">
            <TokenButtons
              tokens={tokens}
              action={harmText.soak}
              bonus="traitBonus"
              onSpend={(token) => dispatch(seat, "vehicle-soak", { subject, token }, { replaces: true })}
            />
          </div>
        </Section>
      ))}
    </>
  );
}

/** The rolls that answer somebody else's action. */
export function NamedRolls({ profile }: { profile: Profile }): JSX.Element {
  const seat = useSeat();
  const picks = [
    "resist-test",
    ...(vehicleSoakSubjects(profile).length > 0 ? (["vehicle-soak"] as const) : []),
  ] as const;
  const open = picks.find((pick) => pick === panelArgument(PANEL));
  return (
    <div class="cells thirds named-rolls">
      <button class="button" onClick={() => dispatch(seat, "roll-named", { name: "evade" })}>
        {t.evade}
      </button>
      <button class="button" onClick={() => dispatch(seat, "roll-named", { name: "fear" })}>
        {nameOf(fear.id)}
      </button>
      {picks.map((pick) => (
        <button key={pick} class="button" onClick={() => openPanel(PANEL, pick)}>
          {t[pick]}
        </button>
      ))}
      {open && (
        <Panel id={PANEL} title={t[open]}>
          {open === "vehicle-soak" ? <VehicleSoak profile={profile} /> : <Resistances profile={profile} />}
        </Panel>
      )}
    </div>
  );
}
