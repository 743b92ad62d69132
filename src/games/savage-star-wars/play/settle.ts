import { firstAid } from "../data/rules/harm.yaml";
import { endStances } from "../rules/character/turn";
import { spendAmmunition } from "../rules/combat/attack";
import { sufferFear } from "../rules/combat/fear";
import { settleEscape } from "../rules/combat/manoeuvres";
import { settleActivation, settleCard } from "../rules/force/activation";
import { settleMaintenance } from "../rules/force/active-powers";
import { passed } from "../rules/force/draw";
import { endReceived, spendReceived } from "../rules/force/received";
import type { Character } from "../rules/format/character";
import { MELEE_SKILL } from "../rules/gear/weapons";
import { tiredBy } from "../rules/harm/clock";
import { settleFatigueRoll } from "../rules/harm/fatigue";
import { heal, healedBy } from "../rules/harm/healing";
import { answerRage, settleSoak } from "../rules/harm/hit";
import { settleCheatDeath, settleIncapacitation, sufferInjury } from "../rules/harm/incapacitation";
import { settleCalming } from "../rules/harm/rage";
import { settleUnshake } from "../rules/harm/shaken";
import { settleBleeding, settleUnstun } from "../rules/harm/turn-rolls";
import type { OpenRoll } from "../rules/open-rolls/open-roll";
import { settleAnswer, sufferDread } from "../rules/others/answers";
import { settleBlackTest } from "../rules/rolls/black-test";
import { applyAftermaths } from "../rules/rolls/follow-ups";
import type { Throw } from "../rules/rolls/roll";
import { declareForTurn } from "../rules/rolls/situation";
import { verdictOf } from "../rules/rolls/verdict";
import { durationCalled, settleMeditation } from "../rules/time/meditation";
import { otherPatient, ownPatient, settleTreatment } from "../rules/time/treatment";

function settleDice(before: Character, { id, intent }: OpenRoll, thrown: Throw): Character {
  const verdict = verdictOf(thrown);
  const helped = thrown.request.kind === "trait" ? spendReceived(before, thrown.request, verdict) : before;
  const actor = applyAftermaths(declareForTurn(helped, thrown.request.switches), verdict);
  const succeeds = verdict.best.outcome === "success";
  switch (intent.kind) {
    case "attack": {
      const isRanged = intent.weapon.weapon.skill !== MELEE_SKILL;
      const fired = endStances(actor, (ending) => isRanged && ending === "shot");
      return spendAmmunition(fired, intent.weapon.id, verdict, thrown);
    }
    case "manoeuvre":
      return intent.manoeuvre === "break-free" ? settleEscape(actor, verdict.best) : actor;
    case "activate":
      return settleActivation(actor, intent.activation, verdict, id);
    case "meditate":
      return settleMeditation(actor, durationCalled(intent.duration), verdict, thrown.request);
    case "heal": {
      const healed = healedBy(intent, verdict.best);
      if (intent.care !== firstAid.id) return heal(actor, healed);
      const patient = intent.self ? ownPatient(actor) : otherPatient(intent.wounds, thrown.request.against?.[0]);
      return settleTreatment(actor, patient, healed);
    }
    case "fear": {
      if (succeeds) return actor;
      const struck = intent.cause ? sufferDread(actor, id, intent.cause) : actor;
      return intent.suffered ? sufferFear(struck, intent.suffered) : struck;
    }
    case "shake-off":
      return succeeds ? endReceived(actor, (one) => one.id === intent.received.id) : actor;
    case "answer":
      return settleAnswer(actor, intent.ask, verdict.best);
    case "rage":
      return answerRage(actor, succeeds);
    case "calm":
      return settleCalming(actor, verdict);
    case "soak":
      return settleSoak(actor, verdict);
    case "unshake":
      return settleUnshake(actor, verdict);
    case "unstun":
      return settleUnstun(actor, verdict);
    case "bleeding-out":
      return settleBleeding(actor, verdict);
    case "incapacitation":
      return settleIncapacitation(actor, verdict);
    case "resist-fatigue":
      return tiredBy(intent.cause, actor, settleFatigueRoll(actor, verdict));
    case "black-test":
      return settleBlackTest(actor, verdict);
    default:
      return actor;
  }
}

/** What follows from a roll as it now stands. */
export function settle(actor: Character, roll: OpenRoll): Character {
  const { intent, thrown } = roll;
  if (thrown) return settleDice(actor, roll, thrown);
  switch (intent.kind) {
    case "activate":
      return passed(intent.draw) ? actor : settleCard(actor, intent.activation, intent.draw);
    case "maintain":
      return settleMaintenance(actor, intent.active, intent.draw);
    case "run":
      return declareForTurn(actor, { running: true });
    case "injury":
      return sufferInjury(actor, intent.injury);
    case "cheat-death":
      return settleCheatDeath(actor, intent.die.total);
    default:
      return actor;
  }
}
