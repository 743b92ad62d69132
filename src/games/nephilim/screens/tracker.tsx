import { Dices, UserPlus } from "lucide-preact";
import type { JSX } from "preact";
import { listed } from "../../../i18n/format";
import { translations } from "../../../i18n/translations";
import { Empty, Notice, RuleLink } from "../../../ui/layout";
import { openPanel } from "../../../ui/panels";
import { common } from "../../../ui/words";
import { initiative } from "../data/turns.yaml";
import { newFight, nextTurn, play, stepsLeft, type Step } from "../rules/fight";
import { needsRoll, openTies, settleTie, takesPart, type Fighter } from "../rules/initiative";
import { DelayPanel } from "./delay-panel";
import { AddFighterPanel } from "./fighter-form";
import { FighterPanel } from "./fighter-panel";
import { InitiativePanel } from "./initiative-panel";
import { Now } from "./now";
import { Order } from "./order";
import type { Turns } from "./record";
import { edit } from "./store";
import { nameOf, t } from "./words";

const own = translations({
  empty: {
    en: "Add everyone in the scene, with their Agility and Seduction, to see who declares and who acts.",
    fr: "Ajoutez chaque protagoniste, avec son Agilité et sa Séduction, pour savoir qui annonce et qui agit.",
  },
  next: { en: (name: string) => `Next: ${name}`, fr: (name) => `Suivant : ${name}` },
  toActions: { en: "Go to actions", fr: "Passer aux actions" },
  nextTurn: { en: "Next turn", fr: "Tour suivant" },
  newFight: { en: "New fight", fr: "Nouveau combat" },
  tie: {
    en: (names: string) => `${names} have the same score and Agility. Who acts first?`,
    fr: (names) => `${names} ont même score et même Agilité. Qui agit d’abord ?`,
  },
  tieSettled: { en: "Tie settled", fr: "Égalité tranchée" },
});

export function Tracker({ turns }: { turns: Turns }): JSX.Element {
  const steps = stepsLeft(turns);
  return (
    <>
      {turns.fighters.length === 0 ? (
        <Empty text={own.empty}>
          <button class="button primary" onClick={() => openPanel("add-fighter")}>
            <UserPlus /> {t.addFighter}
          </button>
          <RuleLink id={initiative.id}>{common.readRule}</RuleLink>
        </Empty>
      ) : (
        <>
          <Now turns={turns} step={steps[0]} />
          {openTies(turns.fighters).map((tied) => (
            <Tie key={tied[0]?.id} tied={tied} />
          ))}
          <div class="columns">
            <Order turns={turns} steps={steps} />
          </div>
          <div class="turns-tools">
            <button class="button" onClick={() => openPanel("add-fighter")}>
              <UserPlus /> {common.add}
            </button>
            <button class="button" onClick={() => openPanel("initiative")}>
              <Dices /> {t.initiative}
            </button>
            <button class="button" onClick={() => edit(() => own.newFight, newFight)}>
              {own.newFight}
            </button>
          </div>
          <Dock turns={turns} steps={steps} />
        </>
      )}
      <AddFighterPanel />
      <FighterPanel turns={turns} />
      <DelayPanel turns={turns} />
      <InitiativePanel turns={turns} />
    </>
  );
}

function Tie({ tied }: { tied: Fighter[] }): JSX.Element {
  const settle = (id: string): void =>
    edit(
      () => own.tieSettled,
      ({ fighters }) => ({ fighters: settleTie(fighters, id) }),
    );
  return (
    <Notice tone="warning">
      <p>{own.tie(listed(tied.map(nameOf)))}</p>
      <div class="cluster">
        {tied.map((fighter) => (
          <button key={fighter.id} class="button small" onClick={() => settle(fighter.id)}>
            {nameOf(fighter)}
          </button>
        ))}
      </div>
    </Notice>
  );
}

function Dock({ turns, steps }: { turns: Turns; steps: Step[] }): JSX.Element {
  const [current, following] = steps;
  const declarations = steps.filter(({ phase }) => phase === "declare");
  const endDeclarations = (): void =>
    edit(
      () => own.toActions,
      (fight) => play(fight, declarations),
    );

  const main = (): [label: string, run: () => void] => {
    if (!turns.fighters.some(takesPart) && turns.fighters.some(needsRoll)) {
      return [t.rollInitiative, () => openPanel("initiative")];
    }
    if (declarations.length === 1) return [own.toActions, endDeclarations];
    if (current && following) {
      const label = (): string => own.next(nameOf(following.fighter));
      return [label(), () => edit(label, (fight) => play(fight, [current]))];
    }
    const endTurn = (fight: Turns): Partial<Turns> => nextTurn(fight, fight.keepDelays);
    return [own.nextTurn, () => edit(() => own.nextTurn, endTurn)];
  };

  const [label, run] = main();
  return (
    <div class="dock turns-dock">
      {declarations.length > 1 && (
        <button class="button" onClick={endDeclarations}>
          {own.toActions}
        </button>
      )}
      <button key="main" class="button primary" onClick={run}>
        <span class="turns-name">{label}</span>
      </button>
    </div>
  );
}
