import type { JSX } from "preact";
import { totalOf, type Line } from "../../../../chance/lines";
import { signed } from "../../../../i18n/format";
import { translations } from "../../../../i18n/translations";
import { Stepper } from "../../../../ui/fields";
import { RuleLink, Section } from "../../../../ui/layout";
import { LineList } from "../../../../ui/line-list";
import { Panel } from "../../../../ui/panel";
import { panelArgument } from "../../../../ui/panels";
import { cutOff, dissonance } from "../../data/rules/force.yaml";
import type { Stat } from "../../data/schema/effect";
import { dispatch } from "../../dispatch/dispatch";
import { useSeat } from "../../dispatch/seat-keys";
import type { Profile } from "../../rules/character/profile";
import { armourLines, dodgeLines, paceLines, parryLines, sizeLines, toughnessLines } from "../../rules/character/stats";
import { isCutOff } from "../../rules/force/dissonance";
import { MOST_DISSONANCE } from "../../rules/format/force";
import { MOST_ADJUSTMENT } from "../../rules/format/play";
import { nameOf } from "../../words/names";
import { RunButton } from "../run-button";

const t = translations({
  adjust: { en: "Adjust by hand", fr: "Ajuster à la main" },
  toPowers: { en: (penalty: string) => `${penalty} to your powers`, fr: (penalty) => `${penalty} à vos pouvoirs` },
});

const LINES = {
  parry: parryLines,
  dodge: dodgeLines,
  toughness: (profile: Profile): Line[] => [...toughnessLines(profile), ...armourLines(profile)],
  pace: paceLines,
  size: sizeLines,
};

export function Adjustment({ profile, stat, name }: { profile: Profile; stat: Stat; name: () => string }): JSX.Element {
  const seat = useSeat();
  const adjust = (to: number): void => dispatch(seat, "adjust", { stat, to });
  return (
    <div class="row">
      <span class="grow muted">{t.adjust}</span>
      <Stepper
        sign
        label={name()}
        value={profile.character.adjustments[stat] ?? 0}
        min={-MOST_ADJUSTMENT}
        max={MOST_ADJUSTMENT}
        onChange={adjust}
      />
    </div>
  );
}

function Explained({ profile, stat }: { profile: Profile; stat: keyof typeof LINES }): JSX.Element {
  const lines = LINES[stat](profile);
  return (
    <>
      <LineList base lines={lines} nameOf={nameOf} total={totalOf(lines)} />
      <Adjustment profile={profile} stat={stat} name={() => nameOf(`rule/${stat}`)} />
    </>
  );
}

function Dissonance({ profile }: { profile: Profile }): JSX.Element {
  const seat = useSeat();
  const { character } = profile;
  const name = nameOf(dissonance.id);
  const penalty = t.toPowers(signed(character.dissonance * dissonance.penaltyPerPoint));
  return (
    <Panel id="stat" title={name}>
      <div class="row">
        <span class="grow">
          <RuleLink id={dissonance.id}>{isCutOff(character) ? nameOf(cutOff.id) : penalty}</RuleLink>
        </span>
        <Stepper
          label={name}
          value={character.dissonance}
          min={0}
          max={MOST_DISSONANCE}
          onChange={(_, by) => dispatch(seat, "dissonance", { by })}
        />
      </div>
    </Panel>
  );
}

export function StatPanel({ profile }: { profile: Profile }): JSX.Element {
  const stat = panelArgument("stat") as keyof typeof LINES | "dissonance";
  if (stat === "dissonance") return <Dissonance profile={profile} />;
  return (
    <Panel id="stat" title={nameOf(`rule/${stat}`)} footer={stat === "pace" && <RunButton profile={profile} />}>
      <Explained profile={profile} stat={stat} />
      {stat === "toughness" && (
        <Section title={nameOf("rule/size")} rule="rule/size">
          <Explained profile={profile} stat="size" />
        </Section>
      )}
    </Panel>
  );
}
