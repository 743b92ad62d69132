import type { JSX } from "preact";
import type { Fact } from "../../../../storage/ui/differences";

/** The facts of a preview, but for those with nothing to say. */
export function FactList({ facts, join }: { facts: Fact[]; join: (values: string[]) => string }): JSX.Element {
  return (
    <div class="list">
      {facts
        .filter(([, values]) => values.length > 0)
        .map(([label, values]) => (
          <p key={label} class="row">
            <span class="grow">
              <small>{label}</small>
              {join(values)}
            </span>
          </p>
        ))}
    </div>
  );
}
