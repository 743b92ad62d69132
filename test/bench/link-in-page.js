// Runs in every page of the long evening, before the app.

/** Every move is logged until it is stored. */
const isLogged = (key) => key.includes(":pending:");

/** Those that a device makes in answer to another are counted apart. */
window.moves = { tapped: {}, followed: 0 };
const setItem = Storage.prototype.setItem;
Storage.prototype.setItem = function (key, text) {
  setItem.call(this, key, text);
  if (!isLogged(key)) return;
  const { type, move, quiet } = JSON.parse(text);
  const name = move?.type ?? type;
  if (quiet || name === "take-message") window.moves.followed++;
  else window.moves.tapped[name] = (window.moves.tapped[name] ?? 0) + 1;
};

/** Dice and cards that vary, and alike from one run to the next. */
window.seedDice = (seed) => {
  const fill = crypto.getRandomValues.bind(crypto);
  const next = () => {
    seed = (seed + 0x9e3779b9) | 0;
    const mixed = Math.imul(seed ^ (seed >>> 16), 0x21f0aaad);
    const again = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
    return again ^ (again >>> 15);
  };
  crypto.getRandomValues = (array) => {
    if (!(array instanceof Uint32Array)) return fill(array);
    array.set(array.map(next));
    return array;
  };
};

const drawn = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
const topPanel = () => [...document.querySelectorAll("dialog[open]")].at(-1);

/** What `find` gives, as soon as it gives something, or nothing once `patience` is spent. */
async function whenFound(find, patience) {
  const deadline = performance.now() + patience;
  for (;;) {
    const found = await find();
    if (found || performance.now() >= deadline) return found;
    await drawn();
  }
}

window.whenThere = async (selector, patience) => !!(await whenFound(() => document.querySelector(selector), patience));

/** Clicks one of the controls that a finger could reach, `place` of the way through them. Says whether there was one. */
window.press = async ({ name, among, place, closesPanels, patience }) => {
  const fits = (control) =>
    !control.disabled && new RegExp(name).test((control.ariaLabel ?? control.textContent).trim());
  const control = await whenFound(async () => {
    if (closesPanels) await window.closePanels();
    const controls = [...(topPanel() ?? document).querySelectorAll(among)].filter(fits);
    return controls[Math.floor(place * controls.length)];
  }, patience);
  if (!control) return false;
  control.click();
  do await drawn();
  while (Object.keys(localStorage).some(isLogged));
  return true;
};

window.closePanels = async () => {
  while (topPanel()) {
    const closed = new Promise((resolve) => addEventListener("popstate", resolve, { once: true }));
    history.back();
    await closed;
    await drawn();
  }
};
