import type { JSX } from "preact";
import { totalOf } from "../../../../chance/lines";
import { byName, number, signed } from "../../../../i18n/format";
import { language } from "../../../../i18n/language";
import { translations } from "../../../../i18n/translations";
import { RowText, Section } from "../../../../ui/layout";
import { ruleHref } from "../../../../ui/navigation";
import { OPPONENTS } from "../../data/opponents";
import { toughnessText } from "../../parts/stats/derived-stats";
import { profileOf } from "../../rules/character/profile";
import { dodgeLines, parryLines } from "../../rules/character/stats";
import { opponentActor } from "../../rules/npc/opponents";
import { itemFigures, itemName } from "../../words/gear/describe-item";
import { nameOf } from "../../words/names";
import { kinds } from "../../words/npc/names";
import { t as npcText } from "../../words/npc/npc";
import { t as sheet } from "../../words/sheet";

const t = translations({
  extras: { en: (count: number) => `Extra ×\u00a0${count}`, fr: (count) => `Extra ×\u00a0${count}` },
  where: {
    en: "To bring it into play, open the Library on the game master’s table.",
    fr: "Pour le mettre en jeu, ouvrez la Bibliothèque sur la table du MJ.",
  },
});

export function NpcProfile({ id }: { id: string }): JSX.Element | null {
  const opponent = OPPONENTS.find((one) => one.id === id);
  if (!opponent) return null;
  const actor = opponentActor(opponent, language());
  const profile = profileOf(actor);
  const rated = (trait: string, die = ""): string => {
    const bonus = actor.npc?.modifiers?.[trait];
    return `${nameOf(trait)}\u00a0${die}${bonus ? signed(bonus) : ""}`;
  };
  const lines = [
    [
      opponent.count ? t.extras(opponent.count) : kinds["wild-card"],
      `${sheet.parry}\u00a0${number(totalOf(parryLines(profile)))}`,
      `${sheet.dodge}\u00a0${number(totalOf(dodgeLines(profile)))}`,
      `${sheet.toughness}\u00a0${toughnessText(profile)}`,
    ],
    Object.entries(actor.attributes).map(([trait, die]) => rated(trait, die)),
    Object.entries(actor.skills)
      .map(([trait, { die }]) => rated(trait, die))
      .sort(byName((text) => text)),
  ];
  const features = [...actor.edges, ...(actor.npc?.abilities ?? []), ...actor.powers].map((one) => one.id);
  return (
    <>
      <small>{t.where}</small>
      <Section title={npcText.profile} rule="rule/wild-cards">
        <div class="list lines">
          {lines.map((parts) => (
            <p key={parts[0]} class="row">
              {parts.join(" · ")}
            </p>
          ))}
        </div>
        {features.length > 0 && (
          <div class="chips">
            {features.map((feature) => (
              <a key={feature} class="chip" href={ruleHref(feature)}>
                {nameOf(feature)}
              </a>
            ))}
          </div>
        )}
      </Section>
      {actor.gear.length > 0 && (
        <Section title={npcText.gear}>
          <div class="list">
            {actor.gear.map((item) => (
              <a key={item.id} class="row" href={ruleHref(item.sample ?? "rule/damage")}>
                <RowText title={itemName(item)} detail={itemFigures(profile, item).join(" · ")} />
              </a>
            ))}
          </div>
        </Section>
      )}
    </>
  );
}
