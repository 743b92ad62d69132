import { BookOpen, ChevronLeft } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { RuleLink } from "../../../../ui/layout";
import { ruleHref } from "../../../../ui/navigation";
import { Panel } from "../../../../ui/panel";
import { panelArgument, replacePanel } from "../../../../ui/panels";
import { disarm } from "../../data/rules/close-combat.yaml";
import { support, tests } from "../../data/rules/dice.yaml";
import { breakingThings } from "../../data/rules/objects.yaml";
import { reloading, suppressiveFire } from "../../data/rules/shooting.yaml";
import { aim, defend, running } from "../../data/rules/situations.yaml";
import { dispatch } from "../../dispatch/dispatch";
import { OTHER_ACTION_PANEL as PANEL } from "../../dispatch/panel-ids";
import { useSeat } from "../../dispatch/seat-keys";
import { actorSeatOf } from "../../dispatch/seats";
import { tableFor, targetsOf } from "../../dispatch/targets";
import { RunButton } from "../../parts/run-button";
import { TargetBar } from "../../parts/targets/target-chips";
import type { Profile } from "../../rules/character/profile";
import { AIMING, DEFENDING } from "../../rules/character/turn";
import { holdOn, MANOEUVRES } from "../../rules/combat/manoeuvres";
import { leadershipOf } from "../../rules/others/presence";
import { findFigure } from "../../rules/table/company";
import { actionText as t } from "../../words/combat/actions";
import { attackText } from "../../words/combat/attacks";
import { fightText } from "../../words/combat/fight";
import { nameOf } from "../../words/names";
import { othersText } from "../../words/others";
import { Reloads, SkillChoice, SkillRows, TEST_SKILLS, TraitChoice, WeaponChoice } from "./action-choices";
import "./combat.css";
import { Lead } from "./lead";

interface Page {
  name: () => string;
  rule: string;
  body: (profile: Profile) => JSX.Element;
}

const skills = (purpose: "test" | "support", rule: string): Page => ({
  name: () => fightText[purpose],
  rule,
  body: (profile) => <SkillChoice profile={profile} purpose={purpose} />,
});

const traits = (manoeuvre: "push" | "break-free"): Page => ({
  name: () => t[manoeuvre],
  rule: MANOEUVRES[manoeuvre].rule,
  body: (profile) => <TraitChoice profile={profile} manoeuvre={manoeuvre} />,
});

const weapons = (kind: "disarm" | "suppress" | "break", rule: string): Page => ({
  name: () => t[kind],
  rule,
  body: (profile) => <WeaponChoice profile={profile} kind={kind} />,
});

/** The actions that ask with what. */
const PAGES = {
  test: skills("test", tests.id),
  support: skills("support", support.id),
  push: traits("push"),
  "break-free": traits("break-free"),
  disarm: weapons("disarm", disarm.id),
  suppress: weapons("suppress", suppressiveFire.id),
  break: weapons("break", breakingThings.id),
  lead: { name: () => othersText.lead, rule: "rule/command-aura", body: (profile) => <Lead profile={profile} /> },
  reload: { name: () => attackText.reload, rule: reloading.id, body: (profile) => <Reloads profile={profile} /> },
} satisfies Record<string, Page>;

const WithRule = ({ rule, children }: { rule: string; children: ComponentChildren }): JSX.Element => (
  <div class="with-rule">
    {children}
    <a class="icon-button" href={ruleHref(rule)} aria-label={t.ruleOf(nameOf(rule))}>
      <BookOpen />
    </a>
  </div>
);

/** The menu's targets are those of what harms, so a friend who was picked there is moved to those of what helps. */
function openSupport(seat: string): void {
  const [table, own] = [tableFor(actorSeatOf(seat)), actorSeatOf(seat).atTable()];
  const picked = targetsOf(seat, "foes").map(({ to }) => to);
  if (table && picked.some(({ id }) => findFigure(table, id)?.player === findFigure(table, own)?.player)) {
    dispatch(seat, "aim", { side: "friends", to: picked });
    dispatch(seat, "aim", { side: "foes", to: [] });
  }
  replacePanel(PANEL, "support");
}

function Menu({ profile }: { profile: Profile }): JSX.Element {
  const seat = useSeat();
  const action = (name: string, rule: string, act: () => void): JSX.Element => (
    <WithRule key={name} rule={rule}>
      <button class="button" onClick={act}>
        {name}
      </button>
    </WithRule>
  );
  const page = (id: keyof typeof PAGES): JSX.Element =>
    action(PAGES[id].name(), PAGES[id].rule, () => replacePanel(PANEL, id));
  const stance = (name: string, rule: string, id: string): JSX.Element =>
    action(name, rule, () => dispatch(seat, "stance", { id, on: true }, { closes: PANEL }));
  const grapple = (): void =>
    dispatch(
      seat,
      "manoeuvre",
      { manoeuvre: "grapple", trait: MANOEUVRES.grapple.traits[0] ?? "" },
      { replaces: true },
    );
  return (
    <>
      <TargetBar side="foes" />
      <SkillRows profile={profile} purpose="test" skills={TEST_SKILLS} />
      <div class="cells actions">
        {holdOn(profile.character) && page("break-free")}
        {page("test")}
        {action(PAGES.support.name(), support.id, () => openSupport(seat))}
        {actorSeatOf(seat).atTable() && leadershipOf(profile).length > 0 && page("lead")}
        {page("push")}
        {action(t.grapple, MANOEUVRES.grapple.rule, grapple)}
        {page("disarm")}
        {stance(t.defend, defend.id, DEFENDING)}
        {stance(t.aim, aim.id, AIMING)}
        {page("reload")}
        {page("suppress")}
        {page("break")}
        <WithRule rule={running.id}>
          <RunButton profile={profile} replaces />
        </WithRule>
      </div>
    </>
  );
}

/** All that a turn can be spent on besides a weapon or a power. */
export function OtherActionPanel({ profile }: { profile: Profile }): JSX.Element {
  const page = Object.entries<Page>(PAGES).find(([id]) => id === panelArgument(PANEL))?.[1];
  const back = (
    <button class="icon-button" aria-label={t.back} onClick={() => replacePanel(PANEL)}>
      <ChevronLeft />
    </button>
  );
  return (
    <Panel key={page?.rule} id={PANEL} title={page?.name() ?? t.title} tools={page && back}>
      {page ? (
        <>
          <small>
            <RuleLink id={page.rule}>{t.ruleOf(nameOf(page.rule))}</RuleLink>
          </small>
          {page.body(profile)}
        </>
      ) : (
        <Menu profile={profile} />
      )}
    </Panel>
  );
}
