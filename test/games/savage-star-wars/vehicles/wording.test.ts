import * as v from "valibot";
import { expect, it } from "vitest";
import { orderSchema } from "../../../../src/games/savage-star-wars/rules/format/duty";
import { withTurretNamed } from "../../../../src/games/savage-star-wars/rules/vehicles/stations";
import { whoHasWhat } from "../../../../src/games/savage-star-wars/words/npc/names";
import { newsText } from "../../../../src/games/savage-star-wars/words/others";
import { orderText, shieldsOfFlight } from "../../../../src/games/savage-star-wars/words/vehicles/play";
import { inBothLanguages } from "../../../../src/i18n/language";
import { gun, holder, vehicle } from "./support";

const plain = (text) => text.replace(/\s/g, " ");

it("members' numbers do not read as counts", () =>
  expect(whoHasWhat([["Prone"], [], ["Distracted", "Prone"]]).map(plain)).toEqual([
    "Prone: Nos. 1, 3",
    "Distracted: No. 3",
  ]));

it("a flight's shields are one figure only when all that are left share it", () => {
  const told = (...hulls) => shieldsOfFlight(hulls.map((one) => vehicle({ shields: 1, ...one }))).map(plain);
  expect(told({}, {})).toEqual(["Shields 1"]);
  expect(told({ shieldsLost: 1 }, {})).toEqual(["Shields 0: No. 1", "Shields 1: No. 2"]);
  expect(told({ shieldsLost: 1, wounds: 4 }, {})).toEqual(["Shields 1"]);
  expect(told({ shields: 0 })).toEqual([]);
});

it("what the table declines is declined by the game master", () => {
  const message = { id: "m.0", from: "", to: { id: "kira" }, kind: "request", args: { wants: "end-turn" } };
  expect(inBothLanguages(() => plain(newsText({ about: "declined", message })))).toEqual({
    en: "The game master declined: End turn.",
    fr: "Le MJ a refusé : Fin du tour.",
  });
});

it("an order read away from its vehicle names the turret", () => {
  const ship = vehicle({ weapons: [gun("nose", {}, true), { ...gun("top"), name: "Dorsal turret" }] });
  const told = (station) =>
    orderText(
      v.parse(orderSchema, withTurretNamed(ship, { does: "station", station, holder: holder(station, "Kira") })),
    );
  expect(["gun top", "pilot"].map(told)).toEqual(["Dorsal turret: Kira", "Pilot: Kira"]);
});
