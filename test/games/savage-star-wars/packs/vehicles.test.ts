import { describe, expect, it } from "vitest";
import { designOf } from "../../../../src/games/savage-star-wars/rules/format/vehicle";
import { itemDesign } from "../../../../src/games/savage-star-wars/rules/packs/designs";
import { differences } from "../../../../src/games/savage-star-wars/rules/packs/differences";
import { mergePacks } from "../../../../src/games/savage-star-wars/rules/packs/merge";
import { asSent, sizeOf, withoutMember } from "../../../../src/games/savage-star-wars/rules/packs/pack";
import { packLink, readPack, writePack } from "../../../../src/games/savage-star-wars/state/pack-file";
import { readDocument } from "../../../../src/storage/transfer/documents";
import { gun, pack } from "./support";

const kept = (id: string, fields = {}) => ({ id, design: designOf({ name: id, craft: "transport", ...fields }) });
const own = (...vehicles) => pack({ own: true, vehicles });
const read = async (text: string) => readPack(await readDocument(text));

describe("a pack's vehicles", () => {
  it("travel in its file and its link, but for those withheld", async () => {
    const stored = { ...own(kept("Heron"), kept("Secret")), withheld: ["vehicles:Secret"] };
    for (const text of [writePack(stored), await packLink("https://host/", stored)])
      expect((await read(text)).vehicles).toEqual([kept("Heron")]);
    expect(sizeOf(stored)).toBe(2);
  });

  it("leave no trace in a pack that has none", () => {
    const emptied = withoutMember(own(kept("Heron")), "vehicles", "Heron");
    const merged = mergePacks(pack({ own: true }), pack({ own: true, gear: [gun()] }));
    for (const one of [pack(), asSent(pack()), emptied, merged]) expect(one).not.toHaveProperty("vehicles");
  });

  it.each([
    [[kept("a"), kept("a")], "vehicles"],
    [[{ id: "a", design: { name: "A", craft: "submarine" } }], "vehicles.0.design.craft"],
  ])("are refused when malformed", async (vehicles, field) => {
    const file = JSON.stringify({ ...JSON.parse(writePack(pack())), state: { ...pack(), vehicles } });
    await expect(read(file)).rejects.toMatchObject({ problem: { field } });
  });

  it("are among the differences of two versions", () => {
    const found = differences(own(kept("a"), kept("b"), kept("c")), own(kept("a"), kept("b", { size: 9 }), kept("d")));
    expect(found.map(({ status, member }) => `${status} ${member.id}`)).toEqual(["changed b", "added d", "removed c"]);
    expect(differences(pack(), own(kept("a")))).toHaveLength(1);
  });

  it("merge, and one whose words would be lost stays beside the other, withheld", () => {
    const theirs = own(kept("a", { notes: "Stolen" }), kept("b"));
    const merged = mergePacks(own(kept("a", { notes: "Bought" })), theirs);
    expect(merged.vehicles.map(({ design }) => design.notes)).toEqual(["Bought", "Stolen", ""]);
    expect(asSent(merged).vehicles.map(({ id }) => id)).toEqual(["a", "b"]);
    expect(mergePacks(merged, theirs)).toEqual(merged);
  });
});

it("a heavy weapon stays heavy in a pack", () => {
  expect(itemDesign(pack({ gear: [gun({ heavy: true })] }).gear[0]).weapon.heavy).toBe(true);
});
