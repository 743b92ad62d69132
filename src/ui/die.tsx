import type { JSX } from "preact";
import type { RolledDie } from "../chance/dice";

const PENTAGON = "20,2.5 38,15.5 31,37 9,37 2,15.5";
const HEXAGON = "20,1.5 36.5,10.5 36.5,29.5 20,38.5 3.5,29.5 3.5,10.5";
const OUTLINES: Record<number, string> = {
  4: "20,2.5 38.5,36 1.5,36",
  6: "5,5 35,5 35,35 5,35",
  8: "20,1 38,20 20,39 2,20",
  10: "20,2 38,18 38,26 20,38 2,26 2,18",
  12: PENTAGON,
};

interface DieProps {
  sides: number;
  /** The face rolled; the number of sides when absent. */
  face?: number | string;
  look?: "outline" | "kept" | "dropped" | "dim";
  wild?: boolean;
  label?: string;
}

export function Die({ sides, face, look = "outline", wild, label }: DieProps): JSX.Element {
  const text = String(face ?? sides);
  return (
    <svg
      class={`die ${look}${wild ? " wild" : ""}`}
      viewBox="0 0 40 40"
      role="img"
      aria-label={label ?? (face === undefined ? `d${sides}` : `d${sides}: ${face}`)}
    >
      <polygon points={OUTLINES[sides] ?? HEXAGON} />
      <text x="20" y={sides === 4 ? 31 : sides === 12 ? 27 : 25.5} font-size={text.length > 2 ? 11 : 15}>
        {text}
      </text>
    </svg>
  );
}

/** Every face of one die, aces included. */
export function Faces({ die, kept = true, wild }: { die: RolledDie; kept?: boolean; wild?: boolean }): JSX.Element {
  return (
    <span class="faces">
      {die.faces.map((face, index) => [
        index > 0 && "+",
        <Die key={index} sides={die.sides} face={face} look={kept ? "kept" : "dropped"} wild={wild} />,
      ])}
    </span>
  );
}
