import {
  actingOrder,
  declaringOrder,
  mustReroll,
  newFighter,
  shifted,
} from "../../../src/games/nephilim/rules/initiative";

const names = (fighters) => fighters.map(({ name }) => name);

export default function turnOrder(given) {
  const fighters = given.fighters.map(({ shift = 0, ...profile }, index) =>
    shifted(newFighter(String(index), profile), shift),
  );
  return {
    act: names(actingOrder(fighters)),
    declare: names(declaringOrder(fighters)),
    mustReroll: names(fighters.filter(mustReroll)),
  };
}
