// Runs in every measured page, before the app.

/**
 * Resolves when the frame is on screen in which `selector` first matches, or matches other markup than it did.
 * Element Timing reports new text only, so a speck of text joins that frame.
 */
function whenShown(selector) {
  const markup = () => document.querySelector(selector)?.outerHTML;
  const before = markup();
  const speck = Object.assign(document.createElement("span"), { textContent: "." });
  speck.setAttribute("elementtiming", "result");
  speck.style.cssText = "position: fixed; top: 50%; left: 0; font-size: 2px; pointer-events: none";
  new MutationObserver((_, observer) => {
    if (!document.querySelector(selector) || (before && markup() === before)) return;
    observer.disconnect();
    document.body.append(speck);
  }).observe(document, { childList: true, attributes: true, characterData: true, subtree: true });
  return new Promise((resolve) =>
    new PerformanceObserver((entries, observer) => {
      const entry = entries.getEntries().find(({ element }) => element === speck);
      if (!entry) return;
      observer.disconnect();
      speck.remove();
      performance.mark("result", { startTime: entry.renderTime });
      resolve(entry.renderTime);
    }).observe({ type: "element" }),
  );
}

window.usable = whenShown("button.skill, .trackers");

/** Sets `answered` to the time from the next press to its result. */
window.awaitResult = (selector) => {
  const pressed = new Promise((resolve) => {
    for (const type of ["pointerdown", "keydown"])
      addEventListener(type, ({ timeStamp }) => resolve(timeStamp), { capture: true, once: true });
  });
  window.answered = Promise.all([pressed, whenShown(selector)]).then(([from, to]) => {
    performance.mark("press", { startTime: from });
    window.pressedAt = performance.timeOrigin + from;
    return to - from;
  });
};

/** Sets `arrivedAt` to when another page's press shows here, by a clock that both share, as `pressedAt` is. */
window.awaitArrival = (selector) => {
  window.arrivedAt = whenShown(selector).then((time) => performance.timeOrigin + time);
};

// Every build rolls the same dice, and so draws the same panels. Ids are bytes, and stay random.
const fillAtRandom = crypto.getRandomValues.bind(crypto);
crypto.getRandomValues = (array) => (array instanceof Uint32Array ? array.fill(4) : fillAtRandom(array));

// tsx wraps every named function in this helper, those that a script sends to the page included.
window.__name = (named) => named;
