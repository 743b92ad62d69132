import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import * as v from "valibot";
import { hostOf, readRelay } from "../../../../link/code";
import { defineSetting } from "../../../../storage/settings";
import { useAttempt } from "../../../../storage/ui/attempt";
import { TextField } from "../../../../ui/fields";
import { Panel } from "../../../../ui/panel";
import { startHosting } from "../../dispatch/link/hosting";
import { LINK_PANEL } from "../../dispatch/panel-ids";
import { t as tableText } from "../../words/npc/table";
import { linkErrorText } from "./problems";
import { t } from "./words";

const PUBLIC_RELAYS = {
  EMQX: "wss://broker.emqx.io:8084/mqtt",
  HiveMQ: "wss://broker.hivemq.com:8884/mqtt",
  Mosquitto: "wss://test.mosquitto.org:8081/mqtt",
};

const typedRelay = defineSetting("device.relay", v.string(), "");

/** The app's own relay is tried at once. Any other is contacted only when it is tapped. */
export function RelayChoice({ hasOwn }: { hasOwn: boolean }): JSX.Element {
  const tried = useRef<string | undefined>(undefined);
  const { run, isBusy, problem } = useAttempt((error) => linkErrorText(error, { relay: tried.current }));
  const tryRelay = (typed?: string): void =>
    run(async () => {
      tried.current = typed === undefined ? undefined : readRelay(typed);
      await startHosting(tried.current);
    });
  useEffect(() => void (hasOwn && tryRelay()), [hasOwn]);
  const row = (name: string, hint: string, relay: string): JSX.Element => (
    <button key={name} class="row" onClick={() => tryRelay(relay)}>
      <span class="grow">
        <strong>{name}</strong> <small>{hint}</small>
      </span>
    </button>
  );
  const footer = isBusy ? <p role="status">{t.trying}</p> : problem;
  return (
    <Panel id={LINK_PANEL} title={tableText.linkPhones} footer={footer}>
      <p>{t.whyRelay}</p>
      {(!hasOwn || problem) && (
        <>
          <div class="list" role="group" aria-label={t.relay}>
            {__RELAY_URL__ && row(t.suggested, __RELAY_URL__, __RELAY_URL__)}
            {Object.entries(PUBLIC_RELAYS).map(([name, relay]) =>
              row(name, `${hostOf(relay)} · ${t.thirdParty}`, relay),
            )}
          </div>
          <TextField
            label={t.ownRelay}
            placeholder="wss://"
            maxLength={300}
            value={typedRelay.value}
            onChange={(text) => (typedRelay.value = text)}
          />
          <button class="button primary" onClick={() => tryRelay(typedRelay.value)}>
            {t.tryIt}
          </button>
        </>
      )}
    </Panel>
  );
}
