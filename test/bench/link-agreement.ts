import { lettersIn } from "../../src/games/savage-star-wars/rules/others/ledger";
import { readTable, storedStates } from "../e2e/support/data";
import { expect } from "../e2e/support/fixtures";
import { linkLine } from "../e2e/support/link";
import type { Device } from "./link-device";

const sheetsOn = (players: Device[]) =>
  Promise.all(players.map(async ({ page }) => (await storedStates(page)).find((state) => state.seated)));

export const creditsOn = async (players: Device[]) =>
  (await sheetsOn(players)).reduce((sum, { credits }) => sum + credits, 0);

/** What the devices have stored tells one story, no message waits, and gifts have neither made nor lost `credits`. */
export const expectAgreement = (master: Device, players: Device[], credits: number) =>
  expect(async () => {
    await expect(linkLine(master.page)).toHaveText(`${players.length} of ${players.length}`);
    const table = (await readTable(master.page, "records"))["gm-table/table"].state;
    const sheets = await sheetsOn(players);
    for (const { seated, name, wounds, tokens, fight } of sheets) {
      const { summary, card } = table.combatants.find(({ id }) => id === seated.id);
      expect(summary, name).toMatchObject({ wounds });
      expect(tokens, name).toMatchObject(summary.tokens);
      expect({ round: fight?.round ?? 0, card: fight?.card }, name).toEqual({ round: table.round, card });
    }
    expect([table, ...sheets].flatMap(lettersIn), "messages on their way").toEqual([]);
    expect(await creditsOn(players), "credits at the table").toBe(credits);
  }).toPass({ timeout: 20_000 });
