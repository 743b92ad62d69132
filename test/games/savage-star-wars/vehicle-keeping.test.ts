import { describe, expect, it } from "vitest";
import {
  handedOver,
  handOverIn,
  standingOf,
  takenBack,
  whatIsHandedOver,
} from "../../../src/games/savage-star-wars/rules/copies/hand-over";
import { mergeVehicles } from "../../../src/games/savage-star-wars/rules/copies/merge-vehicles";
import { designOf, vehicleFrom } from "../../../src/games/savage-star-wars/rules/format/vehicle";
import { vehicleDifferences } from "../../../src/games/savage-star-wars/screens/fleet/facts";
import { label, openPage, useEmptyDevice } from "../../storage/helpers";

const gift = { id: "m.0", kind: "gift", credits: 50, to: { id: "dax", character: "dax" } };
const mail = (fate?: string) => ({ outbox: { "m.0": { at: 1, message: gift, fate } }, sent: ["m.0"] });
const ship = (fields = {}) =>
  vehicleFrom({
    name: "Heron",
    craft: "transport",
    wounds: 2,
    credits: 400,
    debt: 9000,
    cargo: [{ id: "spice", name: "Spice", kind: "item" }],
    crew: [{ station: "pilot", who: { id: "dax", character: "dax" }, name: "Dax" }],
    notes: "False floor",
    ...fields,
  });
const sent = (vehicle, id: string) => whatIsHandedOver(handedOver(vehicle, id));

describe("a hand-over", () => {
  it("carries the damage and the hold, and nothing that names this device's people or mail", () => {
    const parcel = sent(ship({ ...mail("taken"), inbox: { x: { at: 1 } }, rolls: {}, secret: 1 }), "a");
    expect(parcel).toEqual({ ...ship({ crew: [] }), handOvers: ["a"] });
  });

  it("waits for undelivered messages, but not for delivered or withdrawn ones", () => {
    const states = [mail(), mail("taken"), mail("declined"), { ...mail(), sent: [] }];
    expect(states.map((fields) => !!handedOver(ship(fields), "a").handedOver)).toEqual([false, true, true, true]);
  });

  it("happens once on a double tap", () => {
    expect(handedOver(handedOver(ship(), "a"), "b").handOvers).toEqual(["a"]);
  });

  it("is new once, and known ever after on every device that it went through", () => {
    const stayed = handedOver(ship(), "a");
    const first = whatIsHandedOver(stayed);
    const played = { ...first, credits: 1 };
    const second = sent(played, "b");
    const third = sent(second, "c");
    expect(standingOf(first, undefined)).toBe("new");
    for (const own of [stayed, takenBack(stayed), played, handedOver(played, "b"), third])
      expect(standingOf(first, own)).toBe("known");
    expect([second, third].map((back) => standingOf(back, stayed))).toEqual(["returning", "returning"]);
    expect(standingOf(second, takenBack(stayed))).toBe("rival");
  });

  it("is still known after more hand-overs than a link names", () => {
    const first = sent(ship(), "0");
    let own = first;
    for (let turn = 1; turn <= 30; turn++) {
      const stayed = handedOver(own, `out-${turn}`);
      own = mergeVehicles(sent(whatIsHandedOver(stayed), `back-${turn}`), stayed);
    }
    expect(standingOf(first, own)).toBe("known");
    expect(own.handOvers.at(-1)).toBe("back-30");
  });

  it("is what a played vehicle's file counts as, though it names none; a design's is a copy", () => {
    const arriving = handOverIn(ship());
    expect(arriving).toMatchObject({ credits: 400, crew: [] });
    expect(standingOf(handOverIn(ship()), { ...arriving, credits: 1 })).toBe("known");
    expect(handOverIn(vehicleFrom(designOf(ship())))).toBeUndefined();
  });
});

describe("two copies of one vehicle", () => {
  it("keep one purse and one hold, and the notes and mail of both", () => {
    const merged = mergeVehicles(ship({ credits: 5, cargo: [], notes: "Leaks" }), ship(mail("taken")));
    expect(merged).toMatchObject({ credits: 5, cargo: [], notes: "Leaks\n\nFalse floor", ...mail("taken") });
  });

  it("do not bring back a note that its next owner deleted", () => {
    const stayed = handedOver(ship(), "a");
    const back = sent({ ...whatIsHandedOver(stayed), notes: "" }, "b");
    expect(mergeVehicles(back, stayed)).toEqual(back);
  });

  it("are told apart by what differs, and by nothing else", () => {
    const labels = (other) => vehicleDifferences(ship(), other).map(({ label }) => label);
    expect(labels(ship())).toEqual([]);
    expect(labels(handedOver(ship({ credits: 1, cargo: [] }), "a"))).toHaveLength(3);
    expect(labels(ship({ crewDie: "d8" }))).toHaveLength(1);
  });
});

describe("on a device", () => {
  useEmptyDevice();

  const start = async () => ({
    ...(await openPage()),
    ...(await import("../../../src/games/savage-star-wars/dispatch/fleet")),
    ...(await import("../../../src/games/savage-star-wars/state/vehicles")),
    ...(await import("../../../src/storage/catalogue")),
  });

  it("one copy accepted twice is one record", async () => {
    const page = await start();
    const offer = await page.offerOf({ vehicle: vehicleFrom(designOf(ship())) });
    await Promise.all([page.acceptOffer(offer), page.acceptOffer(offer)]);
    expect(await page.storedKeys()).toEqual([`vehicle/${offer.id}`]);
  });

  it("a preview left open does not roll back what was received and played meanwhile", async () => {
    const page = await start();
    const received = { id: "heron", vehicle: sent(ship(), "a") };
    const [early, late] = [await page.offerOf(received), await page.offerOf(received)];
    expect(await page.acceptOffer(early)).toBeUndefined();
    const record = page.vehicleRecord("heron");
    await record.loaded;
    record.change(label("Spent"), (vehicle) => ({ ...vehicle, credits: 1 }));
    expect(await page.acceptOffer(late)).toMatchObject({ standing: "known" });
    await page.whenSaved();
    expect(record.state.value.credits).toBe(1);
  });

  it("a return that was undone can be received again", async () => {
    const page = await start();
    const id = page.createVehicle(() => "Created", ship());
    const record = page.vehicleRecord(id);
    page.handOver(id);
    const back = { id, vehicle: sent(whatIsHandedOver(record.state.value), "b") };
    await page.acceptOffer(await page.offerOf(back));
    await record.settled();
    expect(record.state.value.handedOver).toBeUndefined();
    record.undo();
    expect((await page.offerOf(back)).standing).toBe("returning");
  });
});
