import { expect, it } from "vitest";
import { openPage, useEmptyDevice } from "../../../storage/helpers";
import * as v from "valibot";

useEmptyDevice();

const secret = "5ec2e7".repeat(10);

it("no backup holds the link or what was heard on it", async () => {
  (await openPage()).defineSetting("theme", v.string(), "dark").value = "light";
  const { link } = await import("../../../../src/games/savage-star-wars/state/link");
  const { Heard } = await import("../../../../src/link/heard");
  const { wordOf } = await import("../../../../src/link/word");
  const { writeBackup } = await import("../../../../src/storage/transfer/export-backup");
  link.value = { role: "host", secret, former: [secret] };
  new Heard(v.string(), () => true).hear("table", wordOf(secret));
  expect(Object.values(localStorage).filter((text) => text.includes(secret))).toHaveLength(2);

  const [text] = (await writeBackup([])).parts;
  expect(JSON.parse(text).settings).toEqual({ theme: "light" });
  expect(text).not.toContain(secret);
});
