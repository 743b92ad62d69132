import type { JSX } from "preact";
import { byName, counted, signed } from "../../../../i18n/format";
import { messages } from "../../../../i18n/messages";
import { Section } from "../../../../ui/layout";
import { Panel } from "../../../../ui/panel";
import { openPanel, panelArgument } from "../../../../ui/panels";
import { fear, support, tests } from "../../data/rules/dice.yaml";
import { soak } from "../../data/rules/harm.yaml";
import { ATTRIBUTES, findEntry } from "../../rules/character/catalog";
import type { Profile } from "../../rules/character/profile";
import { setStance } from "../../rules/character/stances";
import type { Subject } from "../../rules/character/traits";
import {
  EVADE_REQUEST,
  resistRequest,
  supportBonus,
  trainedSubjects,
  vehicleSoakSubjects,
} from "../../rules/combat/named-rolls";
import type { Token } from "../../rules/format/play";
import { soakRequest, woundsSoaked } from "../../rules/harm/hit";
import type { TraitRequest } from "../../rules/rolls/request";
import { spendToken, usableTokens } from "../../rules/tokens/spending";
import { changeCharacter } from "../active-character";
import { nameOf, subjectName } from "../names";
import type { SessionProps } from "../roll/session";
import { startRoll } from "../roll/start-roll";
import { toggleLabel } from "../sheet/toggle-condition";
import { tableOptions } from "../table-options";
import { TokenButtons } from "../tokens/token-buttons";
import { rollFear } from "./fear";
import { harmText } from "./harm-messages";
import { OutcomeNotice } from "./outcome-notice";
import { RollRow } from "./roll-row";
import { RunButton } from "./run-button";

const t = messages({
  defend: { en: "Defend", fr: "Se défendre" },
  evade: { en: "Evade", fr: "Éviter" },
  support: { en: "Support", fr: "Soutien" },
  test: { en: "Test", fr: "Épreuve" },
  vehicle: { en: "Vehicle soak", fr: "Encaisser (véhicule)" },
  resist: { en: "Resist a Test", fr: "Résister à une Épreuve" },
  start: { en: "Start a Test", fr: "Lancer une Épreuve" },
  noHelp: { en: "Your ally gains nothing.", fr: "Votre allié n’y gagne rien." },
  helps: { en: (bonus: string) => `${bonus} to your ally’s roll.`, fr: (bonus) => `${bonus} au jet de votre allié.` },
  testFails: { en: "The Test has no effect.", fr: "L’Épreuve reste sans effet." },
  opposed: {
    en: (attribute: string, total: number) =>
      `The foe must reach ${total} with ${attribute}, or be Distracted or Vulnerable; a raise over their total also Shakes them.`,
    fr: (attribute, total) =>
      `L’adversaire doit atteindre ${total} en ${attribute}, sinon il est Distrait ou Vulnérable ; une Prouesse sur son total le rend aussi Secoué.`,
  },
  vehicleSoaked: {
    en: (count: number) => `The vehicle is spared ${counted(count, "Wound")}.`,
    fr: (count) => `Le véhicule évite ${counted(count, "Blessure")}.`,
  },
});

const PANEL = "named-roll";
const DEFENDING = "defending";

function Helped({ verdict: { results } }: SessionProps): JSX.Element {
  const bonuses = results.map(supportBonus);
  return (
    <OutcomeNotice good={bonuses.some((bonus) => bonus > 0)} rule={support.id}>
      {bonuses.some(Boolean) ? t.helps(bonuses.map(signed).join(" / ")) : t.noHelp}
    </OutcomeNotice>
  );
}

function Tested({ session, verdict: { best } }: SessionProps): JSX.Element {
  const attribute = nameOf(findEntry(session.roll.request.trait ?? "")?.attribute ?? "");
  return (
    <OutcomeNotice good={best.outcome === "success"} rule={tests.id}>
      {best.outcome === "success" ? t.opposed(attribute, best.total) : t.testFails}
    </OutcomeNotice>
  );
}

function SkillChoice({ profile, purpose }: { profile: Profile; purpose: "support" | "test" }): JSX.Element {
  const row = (request: TraitRequest & Subject, title: () => string, Consequences?: typeof Helped): JSX.Element => (
    <RollRow
      key={subjectName(request)}
      profile={profile}
      request={request}
      name={subjectName(request)}
      onRoll={() =>
        startRoll({ title: () => `${title()} · ${nameOf(request.trait)}`, request, Consequences, replacesPanel: true })
      }
    />
  );
  const skills = trainedSubjects(profile)
    .sort(byName((subject) => subjectName(subject)))
    .map((subject) =>
      row({ kind: "trait", ...subject, purposes: [purpose] }, () => t[purpose], purpose === "test" ? Tested : Helped),
    );
  if (purpose === "support") return <div class="list">{skills}</div>;
  return (
    <>
      <Section title={t.start} rule={tests.id}>
        <div class="list">{skills}</div>
      </Section>
      <Section title={t.resist}>
        <div class="list">{ATTRIBUTES.map(({ id }) => row(resistRequest(id), () => t.resist))}</div>
      </Section>
    </>
  );
}

function VehicleSoak({ profile }: { profile: Profile }): JSX.Element {
  const tokens = usableTokens(profile.character, "soak", tableOptions.value);
  const roll = (subject: Subject, token: Token): void =>
    startRoll({
      title: () => t.vehicle,
      request: { ...soakRequest(token), ...subject, purposes: ["no-action"] },
      pay: (character) => spendToken(character, token),
      replacesPanel: true,
      Consequences: ({ verdict: { best } }) => (
        <OutcomeNotice good={woundsSoaked(best) > 0} rule={soak.id}>
          {t.vehicleSoaked(woundsSoaked(best))}
        </OutcomeNotice>
      ),
    });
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
              onSpend={(token) => roll(subject, token)}
            />
          </div>
        </Section>
      ))}
    </>
  );
}

export function NamedRolls({ profile }: { profile: Profile }): JSX.Element {
  const defending = profile.character.stances.includes(DEFENDING);
  const defend = (): void =>
    changeCharacter(
      () => toggleLabel(t.defend, !defending),
      (character) => setStance(character, DEFENDING, !defending),
    );
  const picks = [
    "support",
    "test",
    ...(vehicleSoakSubjects(profile).length > 0 ? (["vehicle"] as const) : []),
  ] as const;
  const open = picks.find((pick) => pick === panelArgument(PANEL));
  return (
    <div class="cells thirds named-rolls">
      <RunButton profile={profile} />
      <button class={defending ? "button primary" : "button"} aria-pressed={defending} onClick={defend}>
        {t.defend}
      </button>
      <button class="button" onClick={() => startRoll({ title: () => t.evade, request: EVADE_REQUEST })}>
        {t.evade}
      </button>
      <button class="button" onClick={rollFear}>
        {nameOf(fear.id)}
      </button>
      {picks.map((pick) => (
        <button key={pick} class="button" onClick={() => openPanel(PANEL, pick)}>
          {t[pick]}
        </button>
      ))}
      {open && (
        <Panel id={PANEL} title={t[open]}>
          {open === "vehicle" ? <VehicleSoak profile={profile} /> : <SkillChoice profile={profile} purpose={open} />}
        </Panel>
      )}
    </div>
  );
}
