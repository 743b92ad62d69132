import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { appAddress, linkTo } from "../../../../link/code";
import { ownRelay } from "../../../../link/visit";
import type { RelayNotice } from "../../../../link/wire";
import { LinkButtons, LinkField } from "../../../../storage/ui/link-buttons";
import { QrCode } from "../../../../storage/ui/qr-code";
import { Select } from "../../../../ui/fields";
import { Notice, Section } from "../../../../ui/layout";
import { Panel } from "../../../../ui/panel";
import { closePanel } from "../../../../ui/panels";
import { seatedPhones, type Hosting } from "../../dispatch/link/hosting";
import { hosting } from "../../dispatch/link/running";
import { OFFER_SLOT } from "../../dispatch/link/slots";
import { LINK_PANEL } from "../../dispatch/panel-ids";
import { isPhone, undeliveredIn } from "../../rules/others/ledger";
import { visitingId } from "../../state/link";
import { tableRecord } from "../../state/table";
import { combatantName, t as tableText } from "../../words/npc/table";
import { Confirmed } from "./confirmed";
import { RelayChoice } from "./relay-choice";
import { InTouch, Undelivered } from "./undelivered";
import { linkProblemText, relayHost } from "./problems";
import { t } from "./words";

const isLocal = (address: string): boolean => /^(localhost|127\..*|\[::1\])$/.test(new URL(address).hostname);

/** Where phones can open the app: here, unless this page is the computer's own. */
function addressesFor(notice?: RelayNotice): string[] {
  const here = appAddress();
  return isLocal(here) && notice?.addresses.length ? notice.addresses : [here];
}

/** Why no phone can open the code's address. */
function OutOfReach({ relay, notice }: { relay?: string; notice?: RelayNotice }): JSX.Element {
  if (relay || notice?.servesNetwork) return <Notice tone="warning">{relay ? t.localPage : t.noNetwork}</Notice>;
  return (
    <Notice tone="warning">
      {t.onlyHere}
      <code>savage-datapad --host</code>
      <code>node scripts/start.js --host</code>
    </Notice>
  );
}

function TableCode({ side, notice }: { side: Hosting; notice?: RelayNotice }): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const addresses = addressesFor(notice);
  const [chosen, choose] = useState<string>();
  const address = addresses.find((one) => one === chosen) ?? addresses[0] ?? appAddress();
  const url = linkTo(address, side.code);
  const status = side.channel.status.value;
  const phones = seatedPhones();
  const waiting = undeliveredIn(tableRecord().state.value ?? {}).filter(({ to }) => isPhone(to.character));
  const close = (): void => {
    closePanel(LINK_PANEL);
    side.closeTable();
  };
  return (
    <Panel id={LINK_PANEL} title={tableText.linkPhones}>
      {status !== "open" && status !== "connecting" && (
        <Notice tone="error">{linkProblemText(status, side.code)}</Notice>
      )}
      {isLocal(address) && <OutOfReach relay={side.code.relay} notice={notice} />}
      <QrCode text={url} label={t.code} />
      <small>
        {t.scanThis} {t.through(side.code.relay ? relayHost(side.code) : new URL(address).host)}
      </small>
      {addresses.length > 1 && (
        <Select
          label={t.address}
          value={address}
          options={addresses.map((value) => ({ value, label: new URL(value).host }))}
          onChange={choose}
        />
      )}
      <Section title={t.phones}>
        <div class="list lines" role="status">
          {phones.length === 0 && <small class="row">{t.nobodyYet}</small>}
          {phones.map((one) => (
            <div key={one.id} class="row">
              <span class="grow" dir="auto">
                {combatantName(one)}
              </span>
              <InTouch isInTouch={side.inTouch.value.has(one.character)} />
            </div>
          ))}
        </div>
      </Section>
      <Undelivered messages={waiting} />
      {side.channel.overflowing.value.includes(OFFER_SLOT) && <Notice tone="warning">{t.packTooLarge}</Notice>}
      <LinkField url={url} field={field} />
      <LinkButtons url={url} field={field} title={t.code} />
      <div class="cells">
        <Confirmed panel="new-code" label={t.newCode} onConfirm={() => side.renewCode()}>
          <p>{t.newCodeHint}</p>
        </Confirmed>
        <Confirmed panel="close-table" label={t.closeTable} onConfirm={close}>
          <p>{t.closeHint}</p>
          {waiting.length > 0 && <Notice tone="warning">{t.givenUp}</Notice>}
        </Confirmed>
      </div>
    </Panel>
  );
}

/** The game master's side: the choice of a relay, then the code and who has scanned it. */
export function HostPanel(): JSX.Element {
  const side = hosting.value;
  const isOpen = side?.channel.status.value === "open";
  const [own, setOwn] = useState<{ notice?: RelayNotice }>();
  // The command may have been started again, on other addresses.
  useEffect(() => void ownRelay().then((notice) => setOwn((known) => ({ notice: notice ?? known?.notice }))), [isOpen]);
  if (visitingId()) {
    return (
      <Panel id={LINK_PANEL} title={tableText.linkPhones}>
        <p>{t.isVisitor}</p>
        <a class="button" href="#/join">
          {t.toTable}
        </a>
      </Panel>
    );
  }
  if (side && (own ?? !isLocal(appAddress()))) return <TableCode side={side} notice={own?.notice} />;
  return own ? (
    <RelayChoice hasOwn={!!own.notice} />
  ) : (
    <Panel id={LINK_PANEL} title={tableText.linkPhones}>
      <p role="status">{t.trying}</p>
    </Panel>
  );
}
