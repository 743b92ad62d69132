import { budgetsOf } from "../../../src/games/savage-star-wars/rules/build/budgets";
import { characterOf } from "../translate";

export default ({ character }) => {
  const { attributes, skills } = budgetsOf(characterOf(character));
  return {
    attributePointsSpent: attributes.used,
    attributePoints: attributes.total,
    skillPointsSpent: skills.used,
    skillPoints: skills.total,
  };
};
