import type { RollViews } from "../parts/roll-view";
import { blackTestView } from "../parts/tokens/dark-side-dues";
import { incapacitationView, rageView, tableRollView } from "./combat/aftermath";
import { answerView } from "./combat/answer-roll";
import { attackView } from "./combat/attack-roll";
import { damageView } from "./combat/damage-roll";
import { fearView } from "./combat/fear";
import { manoeuvreView } from "./combat/manoeuvre-roll";
import * as plain from "./combat/roll-views";
import { recoveryView } from "./combat/shaken-actions";
import { soakView } from "./combat/soak";
import { looseView, typedView } from "./dice/roll-notation";
import { activationView } from "./force/activate";
import { cardView } from "./force/card-view";
import { meditationView } from "./force/meditation";
import { hazardView, randomTableView } from "./roll/rule-views";
import { dutyView } from "./vehicles/duty-roll";

const dice: RollViews["dice"] = {
  attack: attackView,
  damage: damageView,
  answer: answerView,
  duty: dutyView,
  soak: soakView,
  fear: fearView,
  rage: rageView,
  incapacitation: incapacitationView,
  unshake: recoveryView,
  unstun: plain.unstunView,
  "bleeding-out": plain.bleedingView,
  calm: plain.calmView,
  heal: plain.healView,
  support: plain.supportView,
  test: plain.testView,
  manoeuvre: manoeuvreView,
  "vehicle-soak": plain.vehicleSoakView,
  "resist-fatigue": plain.fatigueView,
  "black-test": blackTestView,
  activate: activationView,
  meditate: meditationView,
  typed: typedView,
  hazard: hazardView,
};

const bare: RollViews["bare"] = {
  activate: cardView,
  maintain: cardView,
  injury: tableRollView,
  "cheat-death": tableRollView,
  run: plain.runView,
  loose: looseView,
  table: randomTableView,
};

export const ROLL_VIEWS: RollViews = { dice, bare };
