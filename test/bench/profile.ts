import type { Page } from "@playwright/test";
import { medians, slowPage, type Figures, type Installed } from "./phone";
import { playEvening } from "./taps";

const CATEGORIES = ["devtools.timeline", "v8", "v8.execute", "blink.user_timing"];

const PARTS: Record<string, RegExp> = {
  modules: /^v8\.(evaluateModule|compileModule|produceModuleCache)$/,
  script: /^(FunctionCall|RunMicrotasks|EvaluateScript|EventDispatch)$/,
  style: /^(UpdateLayoutTree|ParseAuthorStyleSheet)$/,
  layout: /^Layout$/,
  paint: /^(PrePaint|Paint|Layerize|Commit)$/,
};

/** Where the page's thread spent the time that `measure` gives. An event inside another counts as itself alone. */
async function traced(page: Page, measure: () => Promise<number>): Promise<Figures> {
  const browser = page.context().browser();
  await browser.startTracing(page, { categories: CATEGORIES });
  const total = await measure();
  const { traceEvents } = JSON.parse((await browser.stopTracing()).toString());
  const result = traceEvents.findLast(({ name }) => name === "result");
  const events = traceEvents
    .filter(({ pid, tid, dur }) => pid === result.pid && tid === result.tid && dur)
    .filter(({ ts }) => ts < result.ts && ts > result.ts - total * 1000)
    .sort((a, b) => a.ts - b.ts || b.dur - a.dur);

  const spent = Object.fromEntries(Object.keys(PARTS).map((part) => [part, 0]));
  const open = [];
  for (const { name, ts, dur } of events) {
    const part = Object.keys(PARTS).find((key) => PARTS[key].test(name));
    if (!part) continue;
    while (open.at(-1)?.end <= ts) open.pop();
    const end = Math.min(ts + dur, result.ts);
    spent[part] += (end - ts) / 1000;
    if (open.length > 0) spent[open.at(-1).part] -= (end - ts) / 1000;
    open.push({ part, end });
  }
  return { ...spent, waiting: total - Object.values(spent).reduce((sum, ms) => sum + ms), total };
}

export async function profileStart(app: Installed, runs: number) {
  const profiles = [];
  for (let run = 0; run < runs; run++) {
    const { page } = await slowPage(app);
    const start = () => page.goto(app.url, { waitUntil: "commit" }).then(() => page.evaluate<number>("usable"));
    profiles.push(await traced(page, start));
    await page.close();
  }
  return medians(profiles);
}

export async function profileTaps(app: Installed, runs: number) {
  const profiles: Record<string, Figures[]> = {};
  for (let run = 0; run < runs; run++)
    await playEvening(app, async (name, page, press) => {
      const profile = await traced(page, press);
      (profiles[name] ??= []).push(profile);
      return profile.total;
    });
  return Object.fromEntries(Object.entries(profiles).map(([name, samples]) => [name, medians(samples)]));
}
