import { median, slowPage, type Installed } from "./phone";

const CATEGORIES = [
  "devtools.timeline",
  "disabled-by-default-devtools.timeline",
  "v8",
  "v8.execute",
  "blink.user_timing",
];

const PARTS: Record<string, RegExp> = {
  "running modules": /^v8\.(evaluateModule|compileModule|produceModuleCache)$/,
  "other script": /^(FunctionCall|RunMicrotasks|EvaluateScript)$/,
  "style and layout": /^(UpdateLayoutTree|Layout|ParseAuthorStyleSheet)$/,
  paint: /^(PrePaint|Paint|Layerize|Commit)$/,
};

/** Milliseconds of the page's thread for each part of one start. An event inside another counts with the outer one. */
async function profileOnce(app: Installed) {
  const { page } = await slowPage(app);
  const browser = page.context().browser();
  await browser.startTracing(page, { categories: CATEGORIES });
  await page.goto(app.url, { waitUntil: "commit" });
  const total = (await page.evaluate(`window.usable.then((ms) => performance.mark("usable") && ms)`)) as number;
  const { traceEvents } = JSON.parse((await browser.stopTracing()).toString());
  await page.close();

  const usable = traceEvents.find(({ name }) => name === "usable");
  const events = traceEvents.filter(
    ({ pid, tid, ts, dur }) => pid === usable.pid && tid === usable.tid && dur && ts < usable.ts,
  );
  const spent = Object.fromEntries(Object.keys(PARTS).map((part) => [part, 0]));
  let busyUntil = 0;
  for (const { name, ts, dur } of events.sort((a, b) => a.ts - b.ts || b.dur - a.dur)) {
    const part = Object.keys(PARTS).find((key) => PARTS[key].test(name));
    if (!part || ts < busyUntil) continue;
    spent[part] += dur / 1000;
    busyUntil = ts + dur;
  }
  return { ...spent, "navigation and waiting": total - Object.values(spent).reduce((sum, ms) => sum + ms) };
}

export async function profileStart(app: Installed, runs: number) {
  const profiles = [];
  for (let run = 0; run < runs; run++) profiles.push(await profileOnce(app));
  return Object.fromEntries(Object.keys(profiles[0]).map((part) => [part, median(profiles.map((one) => one[part]))]));
}
