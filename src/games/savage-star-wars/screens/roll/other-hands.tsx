import type { JSX } from "preact";
import { number, signed } from "../../../../i18n/format";
import { Chip } from "../../../../ui/choices";
import { Select, Stepper } from "../../../../ui/fields";
import { RuleLink } from "../../../../ui/layout";
import { opposedRolls, support as supportRule } from "../../data/rules/dice.yaml";
import { dispatch } from "../../dispatch/dispatch";
import { useSeat } from "../../dispatch/seat-keys";
import { mostSupport, usualOpposition } from "../../rules/rolls/opposed";
import type { Opposition, TraitRequest } from "../../rules/rolls/request";
import { t } from "./words";

const HIGHEST_TOTAL = 50;

interface Props {
  roll: string;
  request: TraitRequest;
}

/** Two chips, for a row of modifiers. `late` is the Support that allies have sent since the dice fell. */
export function OtherHandsChips({ roll, request, late }: Props & { late: number }): JSX.Element {
  const seat = useSeat();
  const opposed = usualOpposition(request);
  return (
    <>
      <Chip
        pressed={request.support !== undefined}
        onChange={(on) =>
          dispatch(seat, "revise", { roll, changes: { support: on ? late || supportRule.success : null } })
        }
      >
        {t.supported} {late !== 0 && <b>{signed(late)}</b>}
      </Chip>
      <Chip
        pressed={!!request.opposed}
        onChange={(on) => dispatch(seat, "revise", { roll, changes: { opposed: on ? opposed : null } })}
      >
        {t.opposed}
      </Chip>
    </>
  );
}

/** It takes the place of the target, at the head of the panel. */
export function OpponentTotal({
  roll,
  opposed: { total, resists = false },
}: {
  roll: string;
  opposed: Opposition;
}): JSX.Element {
  const seat = useSeat();
  const totals = Array.from({ length: HIGHEST_TOTAL + 1 }, (_, value) => ({
    value,
    label: t.opponentHas(number(value)),
  }));
  return (
    <Select<number | undefined>
      bare
      label={t.opponent}
      value={total}
      options={[{ value: undefined, label: t.opponentHas("…") }, ...totals]}
      onChange={(chosen) =>
        dispatch(seat, "revise", {
          roll,
          changes: { opposed: chosen === undefined ? { resists } : { total: chosen, resists } },
        })
      }
    />
  );
}

/** How much the allies gave, and who acted first. */
export function OtherHands({ roll, request: { trait, support, opposed, against } }: Props): JSX.Element {
  const seat = useSeat();
  return (
    <>
      {support !== undefined && (
        <div class="cluster">
          <span class="grow">
            <RuleLink id={supportRule.id}>{t.fromAllies}</RuleLink>
          </span>
          <Stepper
            sign
            label={t.fromAllies}
            value={support}
            min={-HIGHEST_TOTAL}
            max={Math.min(mostSupport(trait), HIGHEST_TOTAL)}
            onChange={(value) => dispatch(seat, "revise", { roll, changes: { support: value } })}
          />
        </div>
      )}
      {opposed && !against && (
        <div class="cluster">
          <span class="grow">
            <RuleLink id={opposedRolls.id}>{opposed.resists ? t.tieWins : t.tieLoses}</RuleLink>
          </span>
          <Chip
            pressed={!!opposed.resists}
            onChange={(resists) => dispatch(seat, "revise", { roll, changes: { opposed: { ...opposed, resists } } })}
          >
            {t.resisting}
          </Chip>
        </div>
      )}
    </>
  );
}
