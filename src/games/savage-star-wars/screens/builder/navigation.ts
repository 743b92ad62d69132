import { navigate } from "../../../../ui/navigation";

export const GUIDE_STEPS = [
  "species",
  "hindrances",
  "attributes",
  "skills",
  "edges",
  "languages",
  "gear",
  "summary",
] as const;

export const EDITOR_PAGES = ["editor", "advances", "custom"] as const;

export type GuideStep = (typeof GUIDE_STEPS)[number];
export type EditorPage = (typeof EDITOR_PAGES)[number];

/** Steps replace each other in the history, so that back leaves the builder in one gesture. */
export function goTo(step: GuideStep | EditorPage, { replace = true } = {}): void {
  navigate(`/builder?step=${step}`, { replace });
  scrollTo(0, 0);
}
