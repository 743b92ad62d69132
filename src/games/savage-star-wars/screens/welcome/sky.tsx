import type { JSX } from "preact";

const STARS = 70;

/** Steps of irrational lengths scatter the stars, the same way at each visit. */
const scatter = (index: number, step: number): number => (index * index * step) % 1;

/** A planet's edge under the stars by night, and under two suns by day. */
export function Sky(): JSX.Element {
  return (
    <svg class="sky" aria-hidden="true">
      <g class="stars">
        {Array.from({ length: STARS }, (_, index) => (
          <circle
            key={index}
            cx={`${scatter(index + 1, Math.SQRT2) * 100}%`}
            cy={`${scatter(index + 1, Math.PI) * 92}%`}
            r={0.4 + scatter(index, Math.E) * 0.8}
          />
        ))}
      </g>
      <g class="suns">
        <circle cx="76%" cy="82%" r="17" />
        <circle cx="88%" cy="78%" r="9" />
      </g>
      <ellipse class="planet" cx="50%" cy="178%" rx="85%" ry="100%" />
    </svg>
  );
}
