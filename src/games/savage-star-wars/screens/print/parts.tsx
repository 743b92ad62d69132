import type { ComponentChildren, JSX } from "preact";

export function Part({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  return (
    <section>
      <h2>{title}</h2>
      {children}
    </section>
  );
}

interface BoxesProps {
  label: string;
  count: number;
  ticked: number;
}

export function Boxes({ label, count, ticked }: BoxesProps): JSX.Element {
  return (
    <span class="boxes">
      <b>{label}</b>
      {Array.from({ length: Math.max(count, ticked) }, (_, index) => (
        <span key={index} class="box">
          {index < ticked && "×"}
        </span>
      ))}
    </span>
  );
}

export function Cells({ cells }: { cells: string[][] }): JSX.Element {
  return (
    <dl>
      {cells.map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
