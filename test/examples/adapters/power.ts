import { totalOf } from "../../../src/chance/lines";
import { names } from "../../../src/games/savage-star-wars/data/powers.yaml";
import { dieAt } from "../../../src/games/savage-star-wars/rules/character/die-steps";
import { factsOf } from "../../../src/games/savage-star-wars/rules/character/facts";
import { profileOf } from "../../../src/games/savage-star-wars/rules/character/profile";
import * as stats from "../../../src/games/savage-star-wars/rules/character/stats";
import { traitStep } from "../../../src/games/savage-star-wars/rules/character/traits";
import { powerDamageRequest } from "../../../src/games/savage-star-wars/rules/force/power-damage";
import { PRESETS } from "../../../src/games/savage-star-wars/rules/force/presets";
import { writeDamage } from "../../../src/games/savage-star-wars/rules/gear/damage-notation";
import { lastRoll, play } from "../../games/savage-star-wars/play/support";
import { characterOf, entryNamed, luckOf, named } from "../translate";

/** The examples give no action cards: this one is no Joker, and too high for an Edge to give it back. */
const dealt = { card: (left) => left.find((card) => /^(K|Q|J|10)[SHDC]$/.test(card)) ?? left[0] };

const nextRound = (actor) =>
  play(actor, "next-round", { after: actor.fight?.round ?? 0 }, { ...luckOf([], {}), ...dealt });

export default function power(given) {
  const { name, ...preset } = named(
    PRESETS.map((one) => ({ ...one, name: names[one.id] })),
    given.power.name,
  );
  const trait = given.power.trait && entryNamed(given.power.trait, "attribute", "skill").id;
  const inFight = nextRound(characterOf(given.character, { powers: [{ ...preset, name: "" }] }));
  const choices = { onSelf: true, trait };
  const cast = play(inFight, "activate", { power: preset.id, choices }, luckOf(given.cards, given.dice));
  const { intent, thrown } = lastRoll(cast);
  const damage = thrown && powerDamageRequest(intent.activation.power, intent.activation.casting, thrown, 0);
  const later = Array.from({ length: given.roundsLater ?? 0 }).reduce(nextRound, cast);
  const profile = profileOf(later);
  return {
    active: later.activePowers.length > 0,
    toughness: totalOf(stats.toughnessLines(profile)),
    armour: totalOf(stats.armourLines(profile)),
    parry: totalOf(stats.parryLines(profile)),
    dodge: totalOf(stats.dodgeLines(profile)),
    pace: totalOf(stats.paceLines(profile)),
    die: trait && dieAt(traitStep(profile, trait, factsOf(profile))),
    damage: damage ? writeDamage({ strength: false, dice: damage.dice, bonus: 0 }, "") : null,
  };
}
