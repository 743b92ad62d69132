import { describe, expect, it } from "vitest";
import {
  addAdvance,
  changeAdvance,
  removeAdvance,
} from "../../../../../src/games/savage-star-wars/rules/build/advance-edits";
import { reviewAdvances } from "../../../../../src/games/savage-star-wars/rules/build/advances";
import { addPick, removePick, updatePick } from "../../../../../src/games/savage-star-wars/rules/build/picks";
import { decideWaitingPoint, settlePoints } from "../../../../../src/games/savage-star-wars/rules/build/point-changes";
import { possibleGains } from "../../../../../src/games/savage-star-wars/rules/build/possible-gains";
import { profileOf } from "../../../../../src/games/savage-star-wars/rules/character/profile";
import { DEFAULT_OPTIONS } from "../../../../../src/games/savage-star-wars/rules/format/house-options";
import { advances, attribute, blanks, built, edge, skill } from "./outlines";

const review = (outline, lists, options = {}) =>
  reviewAdvances(built({ ...outline, advances: advances(...lists) }), { ...DEFAULT_OPTIONS, ...options });
const kindsOf = ({ issues, gains }) => [...issues, ...gains.flatMap((gain) => gain.issues)].map(({ kind }) => kind);
/** The numbers of the advances that break a rule. */
const faulty = (...given) => review(...given).flatMap((one, index) => (kindsOf(one).length > 0 ? index + 1 : []));
const buyOff = (name: string, rest = {}) => ({ type: "buy-off", id: `hindrance/${name}`, ...rest });
const saving = { type: "saving" };

const SENSITIVE = {
  attributes: { spirit: "d8" },
  skills: { "force-lore": "d6 jedi-order", "force-mastery": "d6" },
  edges: ["danger-sense", { id: "edge/force-sensitive", choices: ["life"] }],
};

describe("advances", () => {
  it("prices a skill against its attribute as it stood then", () => {
    const reviews = review({}, [
      [skill("athletics")],
      [attribute("agility")],
      [skill("athletics")],
      [skill("taunt"), skill("healing")],
    ]);
    expect(reviews.map(({ spent }) => spent)).toEqual([2, 2, 2, 2]);
    expect(review({}, [[attribute("agility")], [skill("athletics")]])[1]).toMatchObject({ spent: 1, wasted: 1 });
  });

  it("gives a new skill its first specialisation and charges for the next", () => {
    const learn = (id) => ({ type: "specialisation", skill: "skill/shooting", id });
    const [both] = review({}, [[skill("shooting"), learn("rifle"), learn("pistol")]]);
    expect(both.gains.map(({ cost }) => cost)).toEqual([1, 0, 1]);
    expect(kindsOf(review({}, [[skill("shooting")]])[0])).toEqual(["no-specialisation"]);
  });

  it("banks a leftover point only with the table option, and nothing for blank advances", () => {
    const lists = [[], [skill("taunt")], [], [skill("healing"), skill("athletics")], [skill("battle"), skill("taunt")]];
    expect(faulty({}, lists)).toEqual([4, 5]);
    expect(faulty({}, lists, { bankAdvancePoints: true })).toEqual([5]);
  });

  it("allows an attribute once per Rank, then every other advance at Legendary", () => {
    const [agility, vigor] = [[attribute("agility")], [attribute("vigor")]];
    expect(faulty({}, [agility, [], vigor, agility])).toEqual([3]);
    expect(faulty({}, [...blanks(14), agility, agility, [], vigor, vigor])).toEqual([19]);
  });

  it("lets the advance that reaches a Rank buy an Edge of that Rank, and no earlier one", () => {
    expect(faulty(SENSITIVE, [...blanks(3), [edge("padawan")]])).toEqual([]);
    expect(faulty(SENSITIVE, [...blanks(2), [edge("padawan")], []])).toEqual([3]);
  });

  it("does not let a later advance meet an earlier prerequisite", () => {
    expect(faulty({}, [[edge("brave")], [attribute("spirit")]])).toEqual([1]);
    expect(faulty({}, [[attribute("spirit")], [edge("brave")]])).toEqual([]);
  });

  it("judges Padawan by the Dark Side points held on that day", () => {
    const seasoned = (darkSide) =>
      addAdvance(built({ ...SENSITIVE, advances: advances(...blanks(3)), points: { darkSide } }), {
        gains: [edge("padawan")],
      });
    const kindsWith = (then, now) => {
      const padawan = seasoned(then);
      return kindsOf(reviewAdvances({ ...padawan, points: { ...padawan.points, darkSide: now } }, DEFAULT_OPTIONS)[3]);
    };
    expect(kindsWith(0, 2)).toEqual([]);
    expect(kindsWith(1, 0)).toEqual(["check"]);
  });

  it("allows New Domain once per Rank, for a Domain not yet known", () => {
    const domain = (id) => [edge("new-domain", [id])];
    expect(faulty(SENSITIVE, [...blanks(3), domain("mind"), domain("energy"), [], [], domain("force")])).toEqual([5]);
    expect(faulty(SENSITIVE, [...blanks(3), domain("life")])).toEqual([4]);
  });

  it("keeps Geared Up for creation, and leaves Luck to the game master", () => {
    expect(faulty({}, [[edge("geared-up")], [edge("luck")]])).toEqual([1]);
  });

  it("imposes the Jedi Code with Padawan", () => {
    const { features } = profileOf(built({ ...SENSITIVE, advances: advances([edge("padawan")]) }));
    expect(features).toContainEqual(
      expect.objectContaining({ id: "hindrance/code-of-honor", grantedBy: "edge/padawan" }),
    );
  });
});

describe("buying off", () => {
  const burdened = { hindrances: ["loyal", "curious", "enemy:major"] };

  it.each([
    [buyOff("loyal"), 2],
    [buyOff("curious"), 4],
    [buyOff("enemy", { variant: "minor" }), 2],
    [buyOff("loyal", { means: "surgery" }), 1],
    [buyOff("curious", { means: "surgery" }), 2],
    [buyOff("enemy", { means: "victory" }), 2],
  ])("prices %j at %i points", (gain, cost) => {
    expect(review(burdened, [[gain]])[0].spent).toBe(cost);
  });

  it("takes two advances for a Major Hindrance, and what is set aside buys nothing else", () => {
    expect(faulty(burdened, [[buyOff("curious")]])).toEqual([1]);
    expect(faulty(burdened, [[saving], [buyOff("curious")]])).toEqual([]);
    expect(faulty(burdened, [[buyOff("enemy", { variant: "minor" })], [buyOff("enemy")]])).toEqual([]);
    expect(faulty(burdened, [[saving], [edge("luck"), edge("alertness")]])).toEqual([2]);
  });

  it("offers victory over an Enemy alone, and never a variant kept for creation", () => {
    const offered = possibleGains(profileOf(built({ hindrances: ["enemy:major", "ruthless:major"] })));
    expect(offered.filter(({ means }) => means === "victory").map(({ id }) => id)).toEqual(["hindrance/enemy"]);
    expect([...new Set(offered.flatMap(({ variant }) => variant ?? []))]).toEqual(["minor"]);
  });

  it("warns when the Hindrance is already gone", () => {
    expect(faulty(burdened, [[buyOff("loyal")], [buyOff("loyal")]])).toEqual([2]);
  });
});

describe("points", () => {
  const change = (character, apply) => settlePoints(character, apply(character));
  const addGain = (character, index, gain) =>
    changeAdvance(character, index, { gains: [...character.advances[index].gains, gain] });
  const holding = (points, rest = {}) => built({ points, advances: advances([]), ...rest });
  const take = (character, name) => change(character, (current) => addGain(current, 0, edge(name)));
  const drop = (character) => change(character, (current) => removeAdvance(current, 0));

  it("converts a point when the Edge is taken, and back when it is removed", () => {
    const sensitive = take(holding({ hero: 2, force: 1 }), "force-sensitive");
    expect(sensitive.points).toMatchObject({ hero: 1, force: 2 });
    expect(drop(sensitive)).toMatchObject({ points: { hero: 2, force: 1 }, pointChanges: [] });
  });

  it("gives nothing back for a conversion that had no point to convert", () => {
    expect(drop(take(holding({ force: 3 }), "force-sensitive")).points).toMatchObject({ hero: 0, force: 3 });
  });

  it("asks what a gain at the cap replaces, and restores that point on removal", () => {
    const asked = take(holding({ hero: 2, force: 3 }), "heroic");
    expect(asked).toMatchObject({ points: { hero: 2, force: 3 }, pointChanges: [{ waiting: "hero" }] });
    const replaced = decideWaitingPoint(asked, "force");
    expect(replaced.points).toMatchObject({ hero: 3, force: 2 });
    expect(drop(replaced).points).toEqual(asked.points);
    expect(drop(decideWaitingPoint(asked, undefined)).points).toEqual(asked.points);
  });

  it("lets the Dark Side push out a Force point without asking", () => {
    const apprentice = take(holding({ hero: 2, force: 3 }), "sith-apprentice");
    expect(apprentice.points).toMatchObject({ hero: 2, force: 2, darkSide: 1 });
    expect(drop(apprentice).points).toMatchObject({ hero: 2, force: 3, darkSide: 0 });
  });

  it("follows a change of variant", () => {
    const place = { advance: 0, index: 0 };
    const cruel = change(take(holding({ hero: 2 }), "no-mercy"), (current) =>
      updatePick(current, place, { variant: "villain" }),
    );
    expect(cruel.points).toMatchObject({ hero: 1, villain: 1 });
  });

  it("takes back a point from creation when its pick is removed, but not when it is bought off", () => {
    const tainted = holding({ hero: 2, darkSide: 1 }, { hindrances: ["dark-side-sensitive"] });
    expect(change(tainted, (current) => removePick(current, { list: "hindrances", index: 0 })).points.darkSide).toBe(0);
    expect(change(tainted, (current) => addGain(current, 0, buyOff("dark-side-sensitive"))).points.darkSide).toBe(1);
  });

  it("leaves a draft’s points alone once they were set by hand", () => {
    const heroic = (points) =>
      change(built({ draft: true, points }), (current) => addPick(current, { id: "edge/heroic" })).points;
    expect(heroic({ hero: 2, force: 1 }).hero).toBe(3);
    expect(heroic({ hero: 2, force: 2 }).hero).toBe(2);
  });
});
