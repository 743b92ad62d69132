import { computed, effect, signal, type ReadonlySignal } from "@preact/signals";
import { Channel } from "../../../../link/channel";
import { forgetHeard, Heard } from "../../../../link/heard";
import type { LinkProblem } from "../../../../link/link-error";
import { ANSWER_MS } from "../../../../link/visit";
import { PROTOCOL, type Word } from "../../../../link/word";
import { toast } from "../../../../ui/toasts";
import type { Character } from "../../rules/format/character";
import { tableFrameSchema, type PhoneFrame, type Phones } from "../../rules/link/frames";
import { counterpartsAtTable, seatingOf, viewOf } from "../../rules/link/hearing";
import { lastFrame, phoneFrame, withdrawsGift, type Phone } from "../../rules/link/telling";
import { THE_TABLE } from "../../rules/others/ledger";
import type { Counterparts, Stored } from "../../rules/table/counterpart";
import { tableAsRead } from "../../state/as-read";
import { link, type VisitorLink } from "../../state/link";
import { linkText } from "../../words/link";
import type { Abroad } from "../abroad";
import { characterSeat } from "../seat-keys";
import { actorSeatOf } from "../seats";
import { offerSchema } from "./offer";
import {
  devicesOn,
  END_SLOT,
  endSchema,
  EVERY_SEAT,
  framesOf,
  heardPhones,
  OFFER_SLOT,
  phoneName,
  seatSlot,
  TABLE_SLOT,
} from "./slots";

/** Every return to the app connects again, which is not worth telling. */
const MOMENT_MS = 2000;

export const versionProblem = ({ protocol }: Word): LinkProblem | undefined =>
  protocol === PROTOCOL ? undefined : protocol > PROTOCOL ? "this-too-old" : "table-too-old";

/** A player's side of a linked table. */
export class Visiting implements Abroad {
  readonly name: string;
  readonly channel: Channel;
  readonly inTouch: ReadonlySignal<ReadonlySet<string>>;
  readonly isOutOfReach: ReadonlySignal<boolean>;
  /** The relay holds no table under this code: it was closed, or the relay has forgotten it and nobody has said it again. */
  readonly isMissing: ReadonlySignal<boolean>;
  private readonly isHeld = signal(false);
  private readonly table = new Heard(tableFrameSchema, (slot) => slot === TABLE_SLOT);
  private readonly offers = new Heard(offerSchema, (slot) => slot === OFFER_SLOT);
  private readonly ends = new Heard(endSchema, (slot) => slot === END_SLOT);
  private readonly seats: Heard<PhoneFrame>;
  private readonly phones: ReadonlySignal<Phones>;
  private home?: Phone;
  private lastWord?: PhoneFrame;
  private readonly stops: (() => void)[] = [];

  readonly frame = computed(() => this.table.words.value.get(TABLE_SLOT)?.body);
  readonly offer = computed(() => this.offers.words.value.get(OFFER_SLOT)?.body);
  readonly view = computed(() => this.frame.value && tableAsRead(viewOf(this.frame.value, this.phones.value)));
  readonly seating = computed(() => (this.frame.value ? seatingOf(this.frame.value, this) : "asking"));
  private readonly end = computed(() => this.ends.words.value.get(END_SLOT)?.body?.is);

  /** What no waiting will mend. */
  readonly obstacle = computed((): LinkProblem | undefined => {
    const word = this.table.words.value.get(TABLE_SLOT);
    return this.end.value === "replaced" ? "replaced" : word && versionProblem(word);
  });

  constructor(readonly code: VisitorLink) {
    this.name = phoneName(code.character);
    this.seats = heardPhones(this.name);
    this.phones = framesOf(this.seats);
    this.channel = new Channel({
      code,
      device: this.name,
      // A slow relay sends them in this order, and the house rules may be long.
      slots: [END_SLOT, TABLE_SLOT, EVERY_SEAT, OFFER_SLOT],
      onWord: (slot, said) => {
        if (slot === TABLE_SLOT) this.isHeld.value = true;
        for (const heard of this.all()) heard.hear(slot, said);
      },
    });
    this.inTouch = devicesOn(this.channel);
    const { status } = this.channel;
    this.isOutOfReach = this.lasting(MOMENT_MS, () => !this.inTouch.value.has(THE_TABLE) || !!this.obstacle.value);
    this.isMissing = this.lasting(ANSWER_MS, () => status.value === "open" && !this.isHeld.value);
    this.stops.push(
      status.subscribe((now) => void (now === "open" || (this.isHeld.value = false))),
      this.end.subscribe((end) => void (end && queueMicrotask(() => this.heed(end)))),
    );
  }

  get ticket(): string {
    return this.code.ticket;
  }

  get character(): Character | undefined {
    return actorSeatOf(characterSeat(this.code.character)).state.value;
  }

  get isDeleted(): boolean {
    return actorSeatOf(characterSeat(this.code.character)).record.status.value === "missing";
  }

  counterparts(stored: Stored): Counterparts {
    const own = stored.get(this.code.character) as Character | undefined;
    return counterpartsAtTable(this, own, this.frame.value, this.phones.value, stored);
  }

  tell(stored: Stored): void {
    this.home = { character: this.code.character, name: this.name, stored, table: this.view.value };
    if (stored.has(this.code.character)) this.keep(phoneFrame(this.character, this.ticket, this.home));
  }

  readOtherTabs = (): void => this.all().forEach((heard) => heard.read());

  stop(): void {
    for (const stop of this.stops) stop();
    // Until the relay has its last word, it goes on offering a gift that this phone has refunded.
    if (this.lastWord && withdrawsGift(this.lastWord) && !this.end.peek()) this.channel.part();
    else this.channel.close();
  }

  leave(): void {
    this.lastWord = lastFrame(phoneFrame(this.character, this.ticket, this.home));
    this.keep(this.lastWord);
    link.value = null;
    forgetHeard();
  }

  /** True once a condition has held for so long, and for as long as it does. */
  private lasting(ms: number, condition: () => boolean): ReadonlySignal<boolean> {
    const [holds, hasLasted] = [computed(condition), signal(false)];
    this.stops.push(
      effect(() => {
        if (!holds.value) return void (hasLasted.value = false);
        const timer = setTimeout(() => (hasLasted.value = true), ms);
        return () => clearTimeout(timer);
      }),
    );
    return hasLasted;
  }

  private all = (): Heard<unknown>[] => [this.table, this.offers, this.ends, this.seats];

  /** Under a code that has ended, the slot stays empty. */
  private keep(frame?: PhoneFrame): void {
    this.channel.keep(seatSlot(this.name), this.end.peek() ? undefined : frame, { name: frame?.summary?.name });
  }

  private heed(end: "closed" | "replaced"): void {
    this.keep();
    if (end !== "closed" || link.peek()?.secret !== this.code.secret) return;
    this.leave();
    toast(linkText.closed);
  }
}
