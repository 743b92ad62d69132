const DOUBLE_TAP_MS = 400;
/** On a button that is often tapped several times, a pair must be this quick to pass for an accident. */
const BOUNCE_MS = 250;
const FINGER_PX = 30;
const TEXT_FIELDS = "textarea, [type=text], [type=search]";

/** Taps in a row that began on a button marked `data-runs`. `owed` is a second tap that is still in doubt. */
interface Run {
  button: HTMLElement;
  last: MouseEvent;
  taps: number;
  owed: boolean;
}

let first: { tap: MouseEvent; repeater: Element | null } | undefined;
let run: Run | undefined;
let stray = false;

const follows = (tap: MouseEvent, earlier: MouseEvent): boolean =>
  tap.detail > 0 &&
  // iOS counts both taps as the first, so the count is not enough.
  (tap.detail === 2 || tap.timeStamp - earlier.timeStamp < DOUBLE_TAP_MS) &&
  Math.hypot(tap.clientX - earlier.clientX, tap.clientY - earlier.clientY) < FINGER_PX;

/** Says whether the tap is stray. A run that outlasts its button never reaches what has taken its place. */
function carryOn(current: Run, tap: MouseEvent): boolean {
  const isOnButton = current.button.contains(tap.target as Element);
  const isBounce = current.taps === 1 && tap.timeStamp - current.last.timeStamp < BOUNCE_MS;
  run = { ...current, last: tap, taps: current.taps + 1, owed: current.owed || isBounce };
  return isBounce || !isOnButton;
}

function isStray(tap: MouseEvent, target: Element): boolean {
  if (run && follows(tap, run.last)) return carryOn(run, tap);
  const repeater = target.closest("[data-repeats]") ?? target.closest(TEXT_FIELDS);
  const mayRepeat = repeater && repeater === first?.repeater;
  if (first && follows(tap, first.tap) && !mayRepeat) return true;
  const button = target.closest<HTMLElement>("[data-runs]");
  first = { tap, repeater };
  run = button ? { button, last: tap, taps: 1, owed: false } : undefined;
  return false;
}

/** Judged on the press: a label passes one click on as two, and a screen reader's press has no click count. */
function judge(tap: MouseEvent): void {
  const target = tap.target as Element;
  stray = isStray(tap, target);
  // The press alone would open a list or the keyboard, or move the focus. Only plain text keeps it, to select a word.
  if (stray && (target.matches(".panel-layer") || target.closest(`a, button, label, select, summary, ${TEXT_FIELDS}`)))
    tap.preventDefault();
}

function filter(click: MouseEvent): void {
  if (click.detail === 0) return;
  if (stray) {
    click.preventDefault();
    click.stopImmediatePropagation();
  } else if (run?.owed) {
    run.owed = false;
    run.button.click();
  }
}

/**
 * The second half of a double tap does nothing, whatever lies under the finger by then.
 * A text field, or a stepper or keypad marked `data-repeats`, counts every tap as long as the one before was on it too.
 * Undo and redo, marked `data-runs`, drop only the second tap of a quick pair, and count it after all if a third comes.
 */
export function guardTaps(): void {
  addEventListener("mousedown", judge, true);
  addEventListener("click", filter, true);
}
