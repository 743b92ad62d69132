import { calmNight, isUnconscious, newSheet, stabilisePenalty } from "../../../src/games/shocks/rules/sheet";

export default function shockNight({ vol, pre, psMax, ps, penalties }) {
  const shocks = penalties.map((penalty, index) => ({
    id: String(index),
    severity: "light",
    penalty,
    needsHospital: false,
  }));
  const before = { ...newSheet("example", { name: "", vol, pre, psMax, defence: 0, bonus: 0 }), ps, shocks };
  const after = calmNight(before);
  return {
    unconsciousBefore: isUnconscious(before),
    stabilisePenalty: stabilisePenalty(before),
    penaltiesAfter: after.shocks.map(({ penalty }) => penalty),
    psAfter: after.ps,
  };
}
