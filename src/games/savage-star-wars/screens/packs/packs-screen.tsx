import { ChevronRight } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { byName } from "../../../../i18n/format";
import { Empty, Section } from "../../../../ui/layout";
import { route } from "../../../../ui/navigation";
import { useUndoTarget } from "../../../../ui/undo";
import { watchPacks } from "../../dispatch/following-packs";
import { carryHouseOptions } from "../../dispatch/own-pack";
import { undoableOf } from "../../dispatch/received-packs";
import type { Pack } from "../../rules/packs/pack";
import { houseOptions } from "../../state/house-options";
import { arePacksLoaded, OWN, ownPack, packKeys, packRecord, receivedPacks } from "../../state/packs";
import { packLine, packName } from "./describe";
import { PackPage } from "./pack-page";
import { ReceiveSection } from "./receive-section";
import { t } from "./words";

function PackRow({ packKey, pack }: { packKey: string; pack: Pack }): JSX.Element {
  const isOwn = packKey === OWN;
  return (
    <a class="row" href={`#/packs?pack=${packKey}`}>
      <span class="grow">
        <strong dir="auto">{packName(pack, isOwn)}</strong> {isOwn && pack.name && <span class="badge">{t.yours}</span>}
        <small>{packLine(pack)}</small>
      </span>
      <ChevronRight class="muted" />
    </a>
  );
}

function PackList(): JSX.Element {
  return (
    <div class="columns">
      <Section title={t.packs}>
        <small>{t.intro}</small>
        <div class="list">
          {receivedPacks.value.toSorted(byName(({ pack }) => packName(pack))).map(({ key, pack }) => (
            <PackRow key={key} packKey={key} pack={pack} />
          ))}
          <PackRow packKey={OWN} pack={ownPack.value} />
        </div>
      </Section>
      <ReceiveSection />
    </div>
  );
}

function lastChanged(): string {
  const dateOf = (key: string): number => (packRecord(key).state.value && packRecord(key).updatedAt) ?? 0;
  return packKeys.value.toSorted((a, b) => dateOf(b) - dateOf(a))[0] ?? OWN;
}

export function PacksScreen(): JSX.Element | null {
  const shown = route.value.query.get("pack");
  const isKnown = shown !== null && packKeys.value.includes(shown);
  useEffect(watchPacks, []);
  useEffect(carryHouseOptions, [ownPack.value, houseOptions.value]);
  useUndoTarget(undoableOf(isKnown ? shown : lastChanged()));
  if (!arePacksLoaded.value) return null;
  if (shown === null) return <PackList />;
  if (isKnown) return <PackPage key={shown} packKey={shown} />;
  return (
    <Empty text={t.gone}>
      <a class="button" href="#/packs">
        {t.packs}
      </a>
    </Empty>
  );
}
