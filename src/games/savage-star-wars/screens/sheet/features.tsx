import type { JSX } from "preact";
import { translations } from "../../../../i18n/translations";
import { Chip } from "../../../../ui/choices";
import { Section } from "../../../../ui/layout";
import { ruleHref } from "../../../../ui/navigation";
import { dispatch } from "../../dispatch/dispatch";
import { activeSeat } from "../../dispatch/seat-keys";
import { Languages } from "../../parts/languages";
import { kindOf } from "../../rules/character/catalog";
import type { Feature } from "../../rules/character/features";
import { capability, effectsOf, type Profile } from "../../rules/character/profile";
import { useKey } from "../../rules/character/uses";
import { summaryOf, textOf } from "../../words/entry-text";
import { featureName } from "../../words/feature-names";
import { t as moves } from "../../words/moves/moves";
import { nameOf } from "../../words/names";
import { RollButtons } from "../reference/roll-buttons";
import { TemporarySkill } from "./temporary-skill";

const t = translations({
  edges: { en: "Edges", fr: "Atouts" },
  hindrances: { en: "Hindrances", fr: "Handicaps" },
  specialisations: { en: "Your own specialisations", fr: "Spécialisations maison" },
  injuries: { en: "Injuries", fr: "Séquelles" },
  upgraded: { en: "Included in its upgrade.", fr: "Inclus dans son amélioration." },
  unknown: {
    en: "This version does not know this entry. It is kept, with no effect.",
    fr: "Cette version ne connaît pas cette entrée. Elle est conservée, sans effet.",
  },
  round: { en: "Used this round", fr: "Utilisé ce round" },
  scene: { en: "Used this scene", fr: "Utilisé cette scène" },
  session: { en: "Used this session", fr: "Utilisé cette séance" },
});

export function featureGroups(profile: Profile): { title: string; rule: string; members: Feature[] }[] {
  const { features, character } = profile;
  const own = features.filter(({ origin }) => origin === "taken" || origin === "granted");
  const isHindrance = ({ id }: Feature): boolean => kindOf(id) === "hindrance";
  // An ability that only grants an Edge or a Hindrance is shown as that.
  const abilities = features.filter(
    ({ id, origin }) =>
      origin === "species" && kindOf(id) !== "species" && !own.some(({ grantedBy }) => grantedBy === id),
  );
  const groups = [
    {
      title: t.edges,
      rule: "rule/edges",
      members: own.filter((one) => !["hindrance", "condition", "specialisation"].includes(kindOf(one.id))),
    },
    {
      title: t.specialisations,
      rule: "rule/specialisations",
      members: own.filter(({ id }) => kindOf(id) === "specialisation"),
    },
    { title: t.hindrances, rule: "rule/hindrances", members: own.filter(isHindrance) },
    { title: t.injuries, rule: "rule/injuries", members: features.filter(({ id }) => kindOf(id) === "injury") },
    {
      title: nameOf(character.species),
      rule: character.species,
      members: abilities.length > 0 ? abilities : features.filter(({ id }) => id === character.species),
    },
  ];
  return groups.filter(({ members }) => members.length > 0);
}

/** Every Edge, Hindrance and ability, as a reminder of what it does. */
export function Features({ profile }: { profile: Profile }): JSX.Element {
  return (
    <div class="stack loose">
      {featureGroups(profile).map(({ title, rule, members }) => (
        <Section key={rule} title={title} rule={rule}>
          <div class="list">
            {members.map((feature, index) => (
              <FeatureRow key={index} profile={profile} feature={feature} />
            ))}
          </div>
        </Section>
      ))}
      {capability(profile, "temporary-skill") && <TemporarySkill profile={profile} />}
      <Languages profile={profile} />
      {effectsOf(profile, "uses").some(({ effect }) => effect.per !== "session") && (
        <button class="button" onClick={() => dispatch(activeSeat(), "new-scene", {})}>
          {moves.newScene}
        </button>
      )}
    </div>
  );
}

function FeatureRow({ profile, feature }: { profile: Profile; feature: Feature }): JSX.Element {
  const { id, entry, replaced, grantedBy } = feature;
  const { character } = profile;
  const text = character.custom.some((custom) => custom.id === id) ? textOf(id, character).join(" ") : summaryOf(id);
  const giver = grantedBy && (kindOf(grantedBy) === "ability" ? character.species : grantedBy);
  const uses = effectsOf(profile, "uses").find((held) => held.feature === feature)?.effect;
  const tiring = effectsOf(profile, "capability").some(
    (held) => held.feature === feature && held.effect.capability === "tiring",
  );
  const key = useKey(feature);
  const used = character.used[key] ?? 0;
  const tick = (times: number): void => dispatch(activeSeat(), "use", { key, times });
  return (
    <div>
      <a class="row" href={ruleHref(id)}>
        <span class="grow">
          <strong>{featureName(feature)}</strong> {giver && <span class="badge">{nameOf(giver)}</span>}
          <small>{!entry ? t.unknown : replaced ? t.upgraded : text}</small>
        </span>
      </a>
      {tiring && (
        <div class="row wrap">
          <RollButtons id={id} />
        </div>
      )}
      {uses && (
        <div class="row wrap">
          {Array.from({ length: uses.count }, (_, index) => (
            <Chip key={index} pressed={index < used} onChange={(on) => tick(on ? index + 1 : index)}>
              {index === 0 ? t[uses.per] : `×${index + 1}`}
            </Chip>
          ))}
        </div>
      )}
    </div>
  );
}
