import { computed, effect, signal, type ReadonlySignal } from "@preact/signals";
import { Channel } from "../../../../link/channel";
import { newSecret } from "../../../../link/code";
import { forgetHeard } from "../../../../link/heard";
import { keysOf } from "../../../../link/seal";
import { tryRelay } from "../../../../link/visit";
import { PROTOCOL, wordOf, type Word } from "../../../../link/word";
import type { Phones } from "../../rules/link/frames";
import { phoneCounterparts } from "../../rules/link/hearing";
import { tableFrame } from "../../rules/link/telling";
import { THE_TABLE } from "../../rules/others/ledger";
import type { Counterparts, Stored } from "../../rules/table/counterpart";
import { phonesAt } from "../../rules/table/table";
import { link, type HostLink } from "../../state/link";
import { OWN, packRecord } from "../../state/packs";
import { tableRecord } from "../../state/table";
import type { Abroad } from "../abroad";
import { ownOffer } from "./offer";
import {
  deviceId,
  devicesOn,
  END_SLOT,
  EVERY_SEAT,
  framesOf,
  heardPhones,
  OFFER_SLOT,
  seatSlot,
  TABLE_SLOT,
} from "./slots";

/** So many replaced codes still say that they were. An older one just finds no table. */
const FORMER_KEPT = 3;

export function seatedPhones(): ReturnType<typeof phonesAt> {
  const table = tableRecord().state.value;
  return table ? phonesAt(table) : [];
}

/** The game master's side of a linked table. */
export class Hosting implements Abroad {
  readonly name = THE_TABLE;
  readonly channel: Channel;
  readonly inTouch: ReadonlySignal<ReadonlySet<string>>;
  private readonly heard = heardPhones();
  private readonly phones: ReadonlySignal<Phones> = framesOf(this.heard);
  private readonly stopOffering: () => void;

  /** The numbers of the `strangers`' words that the game master has read. */
  readonly noted = signal<readonly number[]>([]);
  /** The phones whose version cannot play with this one. */
  readonly strangers = computed((): Word[] =>
    [...this.heard.words.value.values()].filter(
      ({ protocol, number }) => protocol !== PROTOCOL && !this.noted.value.includes(number),
    ),
  );

  constructor(readonly code: HostLink) {
    this.channel = new Channel({
      code,
      device: this.name,
      slots: [EVERY_SEAT],
      onWord: (slot, said) => this.heard.hear(slot, said),
    });
    this.inTouch = devicesOn(this.channel);
    for (const secret of code.former) this.clear(secret, { is: "replaced" });
    this.stopOffering = effect(() => {
      if (packRecord(OWN).status.value !== "loading") this.channel.keep(OFFER_SLOT, ownOffer());
    });
  }

  counterparts = (): Counterparts => phoneCounterparts(this.phones.value);

  tell(stored: Stored): void {
    if (stored.get(THE_TABLE)) this.channel.keep(TABLE_SLOT, tableFrame(stored, deviceId()));
  }

  readOtherTabs = (): void => this.heard.read();

  stop(): void {
    this.stopOffering();
    this.channel.close();
  }

  /** Whoever does not scan it is shut out. Their seats, and all that waits for them, stay. */
  renewCode(): void {
    const { secret, former } = this.code;
    for (const dropped of former.slice(FORMER_KEPT - 1)) this.clear(dropped);
    this.clear(secret, { is: "replaced" });
    const seats = seatedPhones().map(({ character }) => seatSlot(character));
    forgetHeard((slot) => seats.includes(slot));
    link.value = { ...this.code, secret: newSecret(), former: [secret, ...former].slice(0, FORMER_KEPT) };
  }

  closeTable(): void {
    const { secret, former } = this.code;
    this.channel.say(END_SLOT, wordOf({ is: "closed" }));
    for (const one of [secret, ...former]) this.clear(one);
    link.value = null;
    forgetHeard();
  }

  /** Takes all that the relay holds under a code, and leaves only why it has `ended`. */
  private clear(secret: string, ended?: { is: "replaced" }): void {
    const keys = keysOf(secret);
    for (const slot of [TABLE_SLOT, OFFER_SLOT, ...this.heard.words.peek().keys()])
      this.channel.keep(slot, undefined, { keys });
    this.channel.keep(END_SLOT, ended, { keys });
  }
}

/** Throws a `LinkError` if the relay does not carry. With no `relay`, it is the app's own. */
export async function startHosting(relay?: string): Promise<void> {
  await tryRelay(relay);
  // Another tab may have linked meanwhile.
  if (link.peek()) return;
  forgetHeard();
  link.value = { role: "host", relay, secret: newSecret(), former: [] };
}
