import { UserPlus } from "lucide-preact";
import type { JSX } from "preact";
import { signed } from "../../../i18n/format";
import { translations } from "../../../i18n/translations";
import { Switch } from "../../../ui/choices";
import { TextField } from "../../../ui/fields";
import { Notice, RuleLink } from "../../../ui/layout";
import { LineList } from "../../../ui/line-list";
import { Panel } from "../../../ui/panel";
import { closePanel, openPanel } from "../../../ui/panels";
import { stabilising, violentShock } from "../data/shocks.yaml";
import { calmNight, stabilise, stabilisePenalty, type Sheet } from "../rules/sheet";
import { Madnesses } from "./madnesses";
import { EditSheetPanel } from "./profile-panel";
import { startShock } from "./shock-draft";
import { ShockList } from "./shock-list";
import { Status, Verdict } from "./status";
import { editSheet } from "./store";
import { reactionName, t } from "./words";

const own = translations({
  night: { en: "Calm night", fr: "Nuit au calme" },
  hasInitiative: { en: "Holds the initiative", fr: "Détient l’initiative" },
  inHospital: { en: "In hospital", fr: "À l’hôpital" },
  howLong: { en: "How long it lasts (the GM’s call)", fr: "Durée (au choix du MJ)" },
  roll: {
    en: (penalty: string) => `Psychiatry or Psychology at ${penalty}`,
    fr: (penalty) => `Psychiatrie ou Psychologie à ${penalty}`,
  },
  effect: {
    en: "A success or a good night’s sleep brings back all PS. Penalties stay.",
    fr: "Une réussite ou une bonne nuit rend tous les PS. Les malus restent.",
  },
  slept: { en: "Slept well", fr: "A bien dormi" },
});

export function SheetView({ sheet }: { sheet: Sheet }): JSX.Element {
  const toggle = (key: "hasInitiative" | "inHospital"): JSX.Element => (
    <Switch
      label={own[key]}
      checked={sheet[key]}
      onChange={(on) =>
        editSheet(
          sheet,
          () => own[key],
          (current) => ({ ...current, [key]: on }),
        )
      }
    />
  );
  const stable = stabilisePenalty(sheet) === 0;
  return (
    <>
      <div class="columns">
        <div class="stack">
          <Status sheet={sheet} />
          <OngoingReaction sheet={sheet} />
          <div class="cells">
            <button class="button" disabled={stable} onClick={() => openPanel("stabilise")}>
              {t.stabilise}
            </button>
            <button
              class="button"
              disabled={stable && sheet.shocks.length === 0 && !sheet.reaction}
              onClick={() => editSheet(sheet, () => own.night, calmNight)}
            >
              {own.night}
            </button>
          </div>
        </div>
        <div class="stack loose">
          <ShockList sheet={sheet} />
          <div class="list">
            {toggle("hasInitiative")}
            {(sheet.inHospital || sheet.shocks.some(({ needsHospital }) => needsHospital)) && toggle("inHospital")}
          </div>
          <Madnesses sheet={sheet} />
          <button class="button" onClick={() => openPanel("add-sheet")}>
            <UserPlus /> {t.addSheet}
          </button>
        </div>
      </div>
      <div class="dock shocks-dock">
        <Verdict sheet={sheet} />
        <button class="button primary" onClick={startShock}>
          {t.newShock}
        </button>
      </div>
      <StabilisePanel sheet={sheet} />
      <EditSheetPanel sheet={sheet} />
    </>
  );
}

function OngoingReaction({ sheet }: { sheet: Sheet }): JSX.Element | null {
  const { reaction } = sheet;
  if (!reaction) return null;
  const set = (next: Sheet["reaction"], merge?: string): void =>
    editSheet(
      sheet,
      () => t.reaction,
      (current) => ({ ...current, reaction: next }),
      merge,
    );
  return (
    <Notice tone="warning">
      <div class="cluster">
        <strong class="grow">
          <RuleLink id={violentShock.id}>{t.about(t.reaction, reactionName(reaction.id))}</RuleLink>
        </strong>
        <button class="button small" onClick={() => set(undefined)}>
          {t.end}
        </button>
      </div>
      <TextField
        label={own.howLong}
        value={reaction.note}
        onChange={(note) => set({ ...reaction, note }, "reaction")}
      />
    </Notice>
  );
}

function StabilisePanel({ sheet }: { sheet: Sheet }): JSX.Element {
  const value = 0 - stabilisePenalty(sheet);
  const finish = (succeeded: boolean): void => {
    closePanel("stabilise");
    editSheet(
      sheet,
      () => t.stabilise,
      (current) => stabilise(current, succeeded),
    );
  };
  const footer = (
    <div class="cells thirds">
      <button class="button" onClick={() => finish(false)}>
        {t.failure}
      </button>
      <button class="button" onClick={() => finish(true)}>
        {own.slept}
      </button>
      <button class="button primary" onClick={() => finish(true)}>
        {t.success}
      </button>
    </div>
  );
  return (
    <Panel id="stabilise" title={t.stabilise} footer={footer}>
      <strong>{own.roll(signed(value))}</strong>
      <LineList lines={[{ value, source: stabilising.id, label: { fr: "PS perdus", en: "PS lost" } }]} />
      <small>{own.effect}</small>
    </Panel>
  );
}
