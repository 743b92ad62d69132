import type { ComponentType } from "preact";
import { onDemand } from "../../../ui/on-demand";

/** Beyond the first screen, code may need any entry's name. */
export const withAllNames = async <Loaded>(load: () => Promise<Loaded>): Promise<Loaded> =>
  (await Promise.all([load(), import("../rules/character/catalog-names")]))[0];

/** `onDemand` for this game's screens. */
export const lazy = <Props extends object>(load: () => Promise<ComponentType<Props>>): ComponentType<Props> =>
  onDemand(() => withAllNames(load));
