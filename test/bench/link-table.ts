import { addFoes, joinAs, linkPhones } from "../e2e/support/link";
import { DIST, startServer } from "../e2e/support/server";
import { tapDeliberately } from "../e2e/support/taps";
import { closePhones, installFrom, type Installed } from "./phone";

export const FOES = ["Inquisitor", "Troopers"];

export interface LinkedTable {
  master: Installed;
  players: (Installed & { name: string })[];
}

/** A game master with two foes, and a seated phone for each ready-made hero, on the embedded relay. No page is left open. */
export async function withTable<Result>(heroes: string[], use: (table: LinkedTable) => Promise<Result>) {
  const server = await startServer();
  server.deploy(DIST);
  await server.startRelay();
  try {
    const [master, ...phones] = await Promise.all(
      Array.from({ length: 1 + heroes.length }, () => installFrom(server.url)),
    );
    await tapDeliberately(master.context);
    const screen = await master.context.newPage();
    const link = await linkPhones(screen);
    await addFoes(screen, ...FOES);
    const players = heroes.map((name, place) => ({ name, ...phones[place] }));
    for (const { name, context } of players) {
      const page = await context.newPage();
      await joinAs(page, link, name);
      await page.close();
    }
    await screen.close();
    return await use({ master, players });
  } finally {
    await closePhones();
    await server.stop();
  }
}
