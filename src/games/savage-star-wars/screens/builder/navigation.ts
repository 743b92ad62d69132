import { navigate, route } from "../../../../ui/navigation";
import { activeCharacter } from "../../state/active-character";

export const GUIDE_STEPS = [
  "species",
  "hindrances",
  "attributes",
  "skills",
  "edges",
  "powers",
  "languages",
  "gear",
  "summary",
] as const;

export const EDITOR_PAGES = ["editor", "advances", "custom"] as const;

export type GuideStep = (typeof GUIDE_STEPS)[number];
export type EditorPage = (typeof EDITOR_PAGES)[number];

export const currentStep = (): GuideStep | undefined => GUIDE_STEPS.find((id) => id === route.value.query.get("step"));

/** A finished character opens on the editor. */
export const currentPage = (): EditorPage | undefined =>
  EDITOR_PAGES.find((id) => id === route.value.query.get("step")) ??
  (currentStep() || activeCharacter.value?.draft ? undefined : "editor");

/** Steps replace each other in the history, so that back leaves the builder in one gesture. */
export function goTo(step: GuideStep | EditorPage, { replace = true } = {}): void {
  navigate(`/builder?step=${step}`, { replace });
  scrollTo(0, 0);
}

/** Brings the row of a Trait, an Edge or a Hindrance into view, once it has been drawn. */
export function reveal(id: string): void {
  requestAnimationFrame(() =>
    [...document.querySelectorAll(`[data-entry="${CSS.escape(id)}"]`)].at(-1)?.scrollIntoView({ block: "center" }),
  );
}
