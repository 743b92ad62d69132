import type { Requirement, SingleRequirement } from "./requirement.ts";

/** Apart from the schema, so that the app can use it without loading the schema. */
export const alternatives = (requirement: Requirement): SingleRequirement[] =>
  "anyOf" in requirement ? requirement.anyOf : [requirement];
