import { number, signed } from "../../../../i18n/format";
import type { VehicleArgs, VehicleMove, VehicleMoveType } from "../../play/vehicle";
import type { Vehicle } from "../../rules/format/vehicle";
import { isWrecked, shieldsLeft } from "../../rules/vehicles/figures";
import { harmText } from "../combat/harm";
import { itemName } from "../gear/describe-item";
import { t as gear } from "../gear/gear";
import { about } from "../npc/names";
import { MAIL_LABELS, othersText, presentText } from "../others";
import { dueText, eventText, faultText, orderText, vehicleText as t } from "../vehicles/play";

type Label<Type extends VehicleMoveType> = (made: {
  args: VehicleArgs<Type>;
  before: Vehicle;
  after: Vehicle;
}) => string;

const cargoName = ({ cargo }: Vehicle, id: string): string =>
  cargo.flatMap((item) => (item.id === id ? itemName(item) : [])).join();

/** What it has just noted, if anything. */
function newEvent(before: Vehicle, after: Vehicle): string | undefined {
  const event = after.events.at(-1);
  const text = event && event !== before.events.at(-1) ? eventText(event) : undefined;
  return text && isWrecked(after) && !isWrecked(before) ? `${text} · ${t.wreck}` : text;
}

const LABELS: { [Type in VehicleMoveType]: Label<Type> } = {
  "note-name": () => t.stations,
  redesign: () => t.edited,
  correct({ args, after }) {
    if ("wounds" in args) return t.hullAt(after.wounds);
    if ("shieldsLost" in args) return t.shieldsAt(shieldsLeft(after));
    return "credits" in args ? about(t.purse, number(after.credits)) : about(t.debt, number(after.debt));
  },
  order: ({ args, before, after }) => newEvent(before, after) ?? orderText(args.order, before),
  "add-hit": ({ args, before, after }) => newEvent(before, after) ?? t.damageOf(args.damage),
  "roll-due": ({ before, after }) => newEvent(before, after) ?? "",
  "skip-due"({ args, before }) {
    const due = before.dues.find(({ id }) => id === args.due);
    return t.passedOver(due ? dueText(due) : harmText.isHit);
  },
  "add-fault": ({ args, before }) => about(t.criticalHit, faultText(before, args)),
  "end-fault": ({ args, before }) =>
    t.mended(before.faults.flatMap((one) => (one.id === args.fault ? faultText(before, one) : [])).join()),
  credits: ({ args }) => [`${t.purse} ${signed(args.by)}`, args.reason].filter(Boolean).join(" · "),
  "pay-debt": ({ args }) => t.repaid(number(args.count)),
  stow: ({ args, before }) => (cargoName(before, args.item.id) ? gear.edited : gear.added)(itemName(args.item)),
  jettison: ({ args, before }) => gear.removed(cargoName(before, args.item)),
  give: ({ args: { gift, name }, before }) =>
    othersText.applied(
      gift.of === "item"
        ? `${cargoName(before, gift.item)}${gift.count > 1 ? ` ×${gift.count}` : ""}`
        : presentText(gift),
      name,
    ),
  ...MAIL_LABELS,
};

export const vehicleLabelOf = ({ type, args }: VehicleMove, before: Vehicle, after: Vehicle): string =>
  (LABELS[type] as Label<VehicleMoveType>)({ args, before, after });
