import { signal } from "@preact/signals";
import type { ComponentType, FunctionComponent, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { common } from "./words";

/** Anything quicker would only flicker. */
const SLOW_MS = 400;

function Slow(): JSX.Element | null {
  const [isLate, setLate] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setLate(true), SLOW_MS);
    return () => clearTimeout(timer);
  }, []);
  return isLate ? (
    <p class="notice slow" role="status">
      {common.loading}
    </p>
  ) : null;
}

type OnDemand<Props> = FunctionComponent<Props> & {
  /** Once it has resolved, the component shows in the very frame that asks for it. */
  load(): Promise<unknown>;
};

/** A component whose code is fetched when it is first shown. A failed fetch goes to the error boundary. */
export function onDemand<Props extends object>(fetch: () => Promise<ComponentType<Props>>): OnDemand<Props> {
  const state = signal<{ Loaded?: ComponentType<Props>; error?: unknown }>({});
  let loading: Promise<unknown> | undefined;
  const load = (): Promise<unknown> =>
    (loading ??= fetch().then(
      (component) => (state.value = { Loaded: component }),
      (reason: unknown) => (state.value = { error: reason }),
    ));
  function Shown(props: Props): JSX.Element | null {
    const { Loaded, error } = state.value;
    if (error) throw error;
    void load();
    return Loaded ? <Loaded {...props} /> : <Slow />;
  }
  return Object.assign(Shown, { load });
}

const nearby: (() => Promise<unknown>)[] = [];

/** The same, for what is one tap away during play: `loadNearby` fetches it before it is asked for. */
export function oneTapAway<Props extends object>(fetch: () => Promise<ComponentType<Props>>): OnDemand<Props> {
  const component = onDemand(fetch);
  nearby.push(component.load);
  return component;
}

export const loadNearby = (): Promise<unknown> => Promise.all(nearby.map((load) => load()));
