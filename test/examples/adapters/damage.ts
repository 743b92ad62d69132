import { resolveDamage } from "../../../src/games/savage-star-wars/rules/harm/damage";

export default (given) => {
  const { wounds, shaken } = resolveDamage(given);
  return { wounds, shaken: shaken || given.alreadyShaken };
};
