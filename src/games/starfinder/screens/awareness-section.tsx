import type { JSX } from "preact";
import { Chip } from "../../../ui/choices";
import { Section } from "../../../ui/layout";
import { awareness, searching } from "../data/awareness.yaml";
import { awarenessAfter, possibleEvents, type SightingEvent } from "../rules/events";
import { canObserve } from "../rules/senses";
import { awarenessOf } from "../rules/sighting";
import { changePair, type Shown } from "./board";
import { t } from "./words";

export function AwarenessSection({ pair, sighting }: Shown): JSX.Element {
  return (
    <Section title={t.awareness} rule={awareness.id}>
      <div class="segments sighting-states" role="group" aria-label={t.awareness}>
        {awareness.states.map(({ id }) => (
          <Chip
            key={id}
            pressed={id === awarenessOf(sighting)}
            disabled={id === "observing" && !canObserve(sighting)}
            onChange={() => changePair(pair, () => t[id], { awareness: id })}
          >
            {t[id]}
          </Chip>
        ))}
      </div>
    </Section>
  );
}

export function EventsSection({ pair, sighting }: Shown): JSX.Element {
  const happen = (event: SightingEvent): void =>
    changePair(pair, () => t[event], {
      awareness: awarenessAfter(event, sighting),
      moving: pair.moving || event === "moved",
    });
  return (
    <Section title={t.events} rule={searching.id}>
      <div class="list">
        {possibleEvents(sighting).map((event) => (
          <button key={event} class="row sighting-event" onClick={() => happen(event)}>
            <span class="grow">{t[event]}</span>
            <small class="accent">→ {t[awarenessAfter(event, sighting)]}</small>
          </button>
        ))}
      </div>
    </Section>
  );
}
