import { whenSafeToReload } from "./safe-reload";

/** With no network, or on a host that has lost a file, a reload would cure nothing and could repeat for ever. */
async function reloadIfOutdated(): Promise<void> {
  // The loader puts the other scripts in the head.
  const entry = document.querySelector("body > script[src]")?.getAttribute("src") ?? "";
  const page = await fetch("./", { cache: "no-cache" });
  if (!page.ok || (await page.text()).includes(entry)) return;
  await whenSafeToReload();
  location.reload();
}

// A tab that outlives an update asks for files that are gone.
addEventListener("vite:preloadError", () => void reloadIfOutdated().catch(console.warn));
