import type { JSX } from "preact";
import { cutOff } from "../../data/rules/force.yaml";

const WIDTH = 360;
const HEIGHT = 44;
const STEP = 2;

/** A calm swell at no Dissonance; each point adds harmonics. Once cut off, the line breaks up. */
function outline(dissonance: number): string {
  const roughness = Math.min(dissonance, cutOff.at + 1);
  const points = Array.from({ length: WIDTH / STEP + 1 }, (_, index) => {
    const x = index * STEP;
    const swell = Math.sin(x / (roughness ? 5.5 : 14));
    const noise = Math.sin(x / 13.1) + (roughness - 1) * (Math.sin(x / 1.7) + Math.sin(x / 1.13 + 1)) * 0.6;
    const y = HEIGHT / 2 + (roughness ? 10 * swell + 3 * noise : 8 * swell);
    const broken = dissonance >= cutOff.at && Math.sin(x / 11) + Math.sin(x / 4.7) > 0.3;
    return `${index === 0 || broken ? "M" : "L"}${x} ${Math.max(1, Math.min(y, HEIGHT - 1)).toFixed(1)}`;
  });
  return points.join("");
}

export function Wave({ dissonance }: { dissonance: number }): JSX.Element {
  return (
    <svg class="wave" viewBox={`0 0 ${WIDTH} ${HEIGHT}`} preserveAspectRatio="none" aria-hidden="true">
      <path d={outline(dissonance)} />
    </svg>
  );
}
