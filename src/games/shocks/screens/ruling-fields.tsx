import { Dices } from "lucide-preact";
import type { JSX } from "preact";
import { local } from "../../../i18n/language";
import { translations } from "../../../i18n/translations";
import { OneOf, Switch } from "../../../ui/choices";
import { Required } from "../../../ui/form";
import { Notice, Section } from "../../../ui/layout";
import { withChance } from "../../../ui/with-chance";
import { ps, violentShock } from "../data/shocks.yaml";
import { pickReaction, REACTIONS, rollReaction } from "../rules/horror";
import type { Sheet } from "../rules/sheet";
import { Amount } from "./amount";
import { Reveal } from "./reveal";
import { amend, answersSoFar } from "./shock-draft";
import { reactionName, t } from "./words";

const own = translations({
  severity: { en: "Severity", fr: "Gravité" },
  gm: { en: "the GM decides", fr: "le MJ décide" },
  none: { en: "No shock", fr: "Aucun choc" },
  light: { en: "Light", fr: "Léger" },
  violent: { en: "Violent", fr: "Violent" },
  penalty: { en: "Shock’s penalty", fr: "Malus du choc" },
  psLost: { en: "PS lost", fr: "PS perdus" },
  losesInitiative: { en: "The character loses the initiative.", fr: "Le personnage perd l’initiative." },
  pickOrRoll: { en: "pick or roll", fr: "choisir ou tirer" },
  roll: { en: (dice: string) => `Roll ${dice}`, fr: (dice) => `Lancer ${dice}` },
  withMadness: {
    en: (reaction: string) => `${reaction} and temporary madness`,
    fr: (reaction) => `${reaction} et folie temporaire`,
  },
});

/** What the text leaves to the GM once the points are known. */
export function RulingFields({ sheet, points }: { sheet: Sheet; points: number }): JSX.Element {
  const { severity, penalty, psLost = points } = answersSoFar();
  return (
    <>
      <Section title={own.severity} rule={ps.id} aside={<small>{own.gm}</small>}>
        <Required missing={!severity && t.chooseOne}>
          <OneOf
            label={own.severity}
            options={(["none", "light", "violent"] as const).map((value) => ({ value, label: own[value] }))}
            value={severity}
            onChange={(value) => amend({ severity: value })}
          />
        </Required>
      </Section>
      {severity && severity !== "none" && (
        <Reveal key={severity}>
          <div class="cells">
            <Amount required label={own.penalty} value={penalty} onChange={(value) => amend({ penalty: value })} />
            <Amount required label={own.psLost} value={psLost} onChange={(value) => amend({ psLost: value })} />
          </div>
          {severity === "light" && sheet.hasInitiative && <Notice tone="warning">{own.losesInitiative}</Notice>}
          {severity === "violent" && <ReactionFields />}
        </Reveal>
      )}
    </>
  );
}

function ReactionFields(): JSX.Element {
  const { reaction, needsHospital = false } = answersSoFar();
  const name = reaction && reactionName(reaction.id);
  return (
    <Section title={t.reaction} rule={violentShock.id} aside={<small>{own.pickOrRoll}</small>}>
      <Required missing={!reaction && t.chooseOne}>
        <div class="shocks-reactions">
          <OneOf
            label={t.reaction}
            options={REACTIONS.map((row) => ({ value: row.id, label: local(row.name) }))}
            value={reaction?.id}
            onChange={(id) => amend({ reaction: pickReaction(id, reaction) })}
          />
        </div>
      </Required>
      <div class="cluster">
        <button class="button small" onClick={() => withChance(rollReaction, (rolled) => amend({ reaction: rolled }))}>
          <Dices /> {own.roll(`${violentShock.count}D${violentShock.sides}`)}
        </button>
        <strong class="grow" role="status">
          {name &&
            reaction.totals.length > 0 &&
            t.about(reaction.totals.join(", "), reaction.madness ? own.withMadness(name) : name)}
        </strong>
      </div>
      <div class="list">
        <Switch label={t.needsHospital} checked={needsHospital} onChange={(on) => amend({ needsHospital: on })} />
      </div>
    </Section>
  );
}
