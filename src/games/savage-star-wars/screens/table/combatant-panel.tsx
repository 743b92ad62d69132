import type { JSX } from "preact";
import { local } from "../../../../i18n/language";
import { Chip, OneOf } from "../../../../ui/choices";
import { EditorFooter } from "../../../../ui/editor-footer";
import { NumberField, Stepper, TextField } from "../../../../ui/fields";
import { Section } from "../../../../ui/layout";
import { common } from "../../../../ui/messages";
import { Panel } from "../../../../ui/panel";
import { closePanel, panelArgument } from "../../../../ui/panels";
import { gmTokens } from "../../data/rules/tokens.yaml";
import { findEntry } from "../../rules/character/catalog";
import { woundLimitOf } from "../../rules/table/harm";
import { dropToken, mayTakeToken, takeToken } from "../../rules/table/npc-tokens";
import { INITIATIVE_ENTRIES, removeCombatants, resizeGroup, standIn } from "../../rules/table/roster";
import { findCombatant, LIMITS, NPC_COLOURS, TRAIT_SIDES, type Combatant, type Table } from "../../rules/table/table";
import { t as sheet } from "../sheet/messages";
import { TokenChip, tokenName } from "../tokens/token-chip";
import { CardChoices } from "./card-choices";
import { Members, WildCardHarm } from "./harm-controls";
import { about, combatantName, t } from "./messages";
import { edit, editCombatant } from "./store";

export const COMBATANT_PANEL = "combatant";

const change = (one: Combatant, apply: (current: Combatant) => Partial<Combatant>): void =>
  editCombatant(one, () => t.edited, apply, "edit");

export function CombatantPanel({ table }: { table: Table }): JSX.Element | null {
  const one = findCombatant(table, panelArgument(COMBATANT_PANEL));
  if (!one) return null;
  const close = (): void => closePanel(COMBATANT_PANEL);
  const remove = (): void => {
    close();
    edit(
      () => about(one, t.removed),
      (current) => removeCombatants(current, ({ id }) => id === one.id),
    );
  };
  return (
    <Panel
      id={COMBATANT_PANEL}
      title={combatantName(one)}
      footer={<EditorFooter removeLabel={common.remove} onRemove={remove} onDone={close} />}
    >
      <CardChoices table={table} one={one} />
      {table.round > 0 && (one.kind === "extras" ? <Members one={one} /> : <WildCardHarm one={one} />)}
      <TextField
        label={common.name}
        value={one.name}
        placeholder={t[one.kind]}
        onChange={(name) => change(one, () => ({ name }))}
      />
      <Figures one={one} />
      {one.kind === "wild-card" && <OwnTokens one={one} />}
      <InitiativeEdges one={one} />
      {one.kind !== "extras" && (
        <div class="cluster">
          <span class="grow">{t.woundLimit}</span>
          <Stepper
            label={t.woundLimit}
            value={woundLimitOf(one)}
            min={0}
            max={LIMITS.woundLimit}
            onChange={(woundLimit) => change(one, () => ({ woundLimit }))}
          />
        </div>
      )}
      {table.round === 0 && one.kind === "player" && <WildCardHarm one={one} />}
    </Panel>
  );
}

function Figures({ one }: { one: Combatant }): JSX.Element {
  const stat = (key: "parry" | "toughness" | "armour", label: string): JSX.Element => (
    <NumberField
      label={label}
      value={one[key]}
      min={0}
      max={LIMITS.stat}
      onChange={(value) => change(one, () => ({ [key]: value }))}
    />
  );
  return (
    <>
      {one.kind === "extras" && (
        <div class="cluster">
          <span class="grow">{t.count}</span>
          <Stepper
            label={t.count}
            value={one.members.length}
            min={1}
            max={LIMITS.members}
            onChange={(size) => change(one, (current) => resizeGroup(current, size))}
          />
        </div>
      )}
      {one.kind !== "player" && (
        <div class="field">
          <span>{t.traitDie}</span>
          <OneOf
            label={t.traitDie}
            options={TRAIT_SIDES.map((value) => ({ value, label: `d${value}` }))}
            value={one.sides}
            onChange={(sides) => change(one, () => ({ sides }))}
          />
        </div>
      )}
      <div class="cells gm-figures">
        {stat("parry", sheet.parry)}
        {stat("toughness", sheet.toughness)}
        {stat("armour", t.armour)}
      </div>
    </>
  );
}

function OwnTokens({ one }: { one: Combatant }): JSX.Element {
  return (
    <Section title={t.ownTokens} rule={gmTokens.id}>
      <div class="cells">
        {NPC_COLOURS.map((colour) => {
          const held = one.tokens.filter((token) => token === colour).length;
          return (
            <div key={colour} class="gm-colour">
              <TokenChip token={colour} faded={held === 0} />
              <Stepper
                label={tokenName(colour)}
                value={held}
                min={0}
                max={mayTakeToken(one) ? held + 1 : held}
                onChange={(_, step) => change(one, (current) => (step > 0 ? takeToken : dropToken)(current, colour))}
              />
            </div>
          );
        })}
      </div>
      <small>{t.ownTokensHint(gmTokens.maxPerWildCard)}</small>
    </Section>
  );
}

function InitiativeEdges({ one }: { one: Combatant }): JSX.Element {
  const character = standIn(one);
  const ids = new Set([...INITIATIVE_ENTRIES, ...one.custom].map(({ id }) => id).concat(one.edges));
  const toggle = (id: string, on: boolean): void =>
    change(one, ({ edges }) => ({ edges: [...edges.filter((other) => other !== id), ...(on ? [id] : [])] }));
  return (
    <Section title={t.initiative} rule="rule/initiative">
      <div class="chips">
        {[...ids]
          .flatMap((id) => findEntry(id, character) ?? [])
          .map(({ id, name }) => (
            <Chip key={id} pressed={one.edges.includes(id)} onChange={(on) => toggle(id, on)}>
              {local(name)}
            </Chip>
          ))}
      </div>
    </Section>
  );
}
