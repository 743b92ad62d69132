import { X } from "lucide-preact";
import type { JSX } from "preact";
import { translations } from "../../../i18n/translations";
import { changeOne, without } from "../../../ui/by-id";
import { Switch } from "../../../ui/choices";
import { Stepper } from "../../../ui/fields";
import { Empty, RuleLink, Section } from "../../../ui/layout";
import { common } from "../../../ui/words";
import { lightShock, rest, violentShock } from "../data/shocks.yaml";
import type { Sheet, Shock } from "../rules/sheet";
import { LARGEST } from "./amount";
import { editSheet } from "./store";
import { t } from "./words";

const own = translations({
  title: { en: "Shocks and their penalties", fr: "Chocs et malus" },
  none: { en: "No shock to heal.", fr: "Aucun choc à guérir." },
});

export function ShockList({ sheet }: { sheet: Sheet }): JSX.Element {
  return (
    <Section title={own.title} rule={rest.id}>
      {sheet.shocks.length === 0 ? (
        <Empty text={own.none} />
      ) : (
        <ul class="list" aria-label={t.shocks}>
          {sheet.shocks.map((shock) => (
            <ShockRow key={shock.id} sheet={sheet} shock={shock} />
          ))}
        </ul>
      )}
    </Section>
  );
}

function ShockRow({ sheet, shock }: { sheet: Sheet; shock: Shock }): JSX.Element {
  const name = (): string => t[shock.severity];
  const change = (fields: Partial<Shock>, merge?: string): void =>
    editSheet(
      sheet,
      name,
      (current) => ({ ...current, shocks: changeOne(current.shocks, shock.id, () => fields) }),
      merge,
    );
  const remove = (): void =>
    editSheet(sheet, name, (current) => ({ ...current, shocks: without(current.shocks, shock.id) }));
  const violent = shock.severity === "violent";
  return (
    <li class="shocks-shock">
      <div class="row wrap">
        <strong class="grow">
          <RuleLink id={violent ? violentShock.id : lightShock.id}>{name()}</RuleLink>
        </strong>
        <Stepper
          label={t.penalty}
          value={shock.penalty}
          min={0}
          max={LARGEST}
          onChange={(penalty) => change({ penalty }, shock.id)}
        />
        <button class="icon-button" aria-label={t.about(common.remove, name())} onClick={remove}>
          <X />
        </button>
      </div>
      {violent && (
        <Switch
          label={t.needsHospital}
          checked={shock.needsHospital}
          onChange={(needsHospital) => change({ needsHospital })}
        />
      )}
    </li>
  );
}
