import { ChevronLeft, ChevronRight, Pencil, QrCode } from "lucide-preact";
import type { JSX } from "preact";
import { Empty, Section } from "../../../../ui/layout";
import { goBack, ruleHref } from "../../../../ui/navigation";
import { onDemand } from "../../../../ui/on-demand";
import { isPanelOpen, openPanel } from "../../../../ui/panels";
import { Unreadable } from "../../../../ui/unreadable";
import { removePack } from "../../dispatch/received-packs";
import { LISTS, membersIn, type Pack } from "../../rules/packs/pack";
import { OWN, packRecord } from "../../state/packs";
import { t as words } from "../../words/build/build";
import { packLine, packName } from "./describe";
import { MemberText, OptionRows } from "./member-text";
import { NAME_PANEL } from "./own-forms";
import { OwnPack } from "./own-pack";
import { pageId } from "./page-ids";
import { t } from "./words";

const SEND_PANEL = "pack-send";

const SendPanel = onDemand(async () => (await import("./send-panel")).SendPanel);

const back = (): void => goBack("/packs");

function ReceivedPack({ pack }: { pack: Pack }): JSX.Element {
  const turnedOn = Object.entries(pack.options ?? {}).filter(([, on]) => on);
  const remove = (): void => {
    removePack(() => words.removed(packName(pack)), pack);
    back();
  };
  return (
    <>
      <div class="list">
        {LISTS.flatMap((list) =>
          membersIn(pack, list).map((member) => (
            <a key={list + member.id} class="row" href={ruleHref(pageId(list, member.id))}>
              <MemberText list={list} member={member} />
              <ChevronRight class="muted" />
            </a>
          )),
        )}
      </div>
      {pack.options && (
        <Section title={t.options}>
          {turnedOn.length > 0 ? <OptionRows options={turnedOn} /> : <p class="card">{t.allOff}</p>}
        </Section>
      )}
      <div class="stack">
        <button class="button danger" onClick={remove}>
          {t.remove}
        </button>
        <small>{t.removeHint}</small>
      </div>
    </>
  );
}

export function PackPage({ packKey }: { packKey: string }): JSX.Element {
  const record = packRecord(packKey);
  const pack = record.state.value;
  const isOwn = packKey === OWN;
  if (!pack) return <Unreadable status={record.status.value} />;
  const title = packName(pack, isOwn);
  return (
    <>
      <div class="cluster">
        <div class="grow">
          <h2 dir="auto">{title}</h2>
          <small>{packLine(pack)}</small>
        </div>
        {isOwn && (
          <button class="icon-button" aria-label={t.rename} onClick={() => openPanel(NAME_PANEL)}>
            <Pencil size={20} />
          </button>
        )}
      </div>
      {isOwn && <OwnPack own={pack} />}
      {!isOwn && (pack.version > 0 ? <ReceivedPack pack={pack} /> : <Empty text={t.gone} />)}
      <div class="dock cells">
        <button class="button" onClick={back}>
          <ChevronLeft /> {t.packs}
        </button>
        <button class="button primary" disabled={pack.version === 0} onClick={() => openPanel(SEND_PANEL)}>
          <QrCode /> {t.send}
        </button>
      </div>
      {isPanelOpen(SEND_PANEL) && <SendPanel panel={SEND_PANEL} pack={pack} title={title} />}
    </>
  );
}
