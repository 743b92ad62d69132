import { expect, test } from "vitest";
import { scriptedChance } from "../../../src/chance/scripted";
import { afterContest, judgeAttempt, START_SNIPING } from "../../../src/games/d20/rules/attempt";
import { rollContest } from "../../../src/games/d20/rules/contest";

const hider = { ranks: 5, dexterity: 3, armour: -1, size: "medium", stealthy: false, rangerLevel: 0 };
const inCover = { pace: "slow", cover: "partial", alreadyHidden: true };

/** A Hide check of 10, against these Spot checks. */
const against = (...faces) =>
  rollContest(
    0,
    faces.map(() => 0),
    scriptedChance([10, ...faces]),
  );
const snipe = (situation) => judgeAttempt(hider, { ...situation, ...START_SNIPING });

test("a sniper whom one observer has spotted is not hidden, until a check succeeds", () => {
  const spotted = afterContest(inCover, against(2, 18));
  expect(snipe(spotted)).toMatchObject({ status: "impossible", obstacles: ["not-hidden"] });
  expect(snipe(afterContest(spotted, against())).status).toBe("impossible");
  expect(snipe(afterContest(spotted, against(2, 3))).status).toBe("possible");
});

test("hiding again once spotted is warned of, unless total cover breaks the line of sight", () => {
  const remarks = (cover, last) => judgeAttempt(hider, { ...inCover, cover }, last).remarks;
  expect(remarks("partial", against(18))).toEqual(["spotted"]);
  expect([remarks("partial", against(2)), remarks("total", against(18))]).toEqual([[], []]);
});
