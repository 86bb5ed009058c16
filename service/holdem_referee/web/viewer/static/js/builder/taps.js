// The builder redraws under the finger, so the second tap of a double tap would land on a button that nobody chose.

const MILLISECONDS = 450;
const PIXELS = 24;

/** A second tap on the very same control still counts, as on Undo or a chip. */
export function ignoreDoubleTaps() {
  let first = null;
  let isStray = false;
  let hasMoved = false;

  function onPress({ timeStamp: time, clientX: x, clientY: y, pointerType, target }) {
    const control = target.closest("button, label") ?? target;
    const isSoon = first && time - first.time < MILLISECONDS && Math.hypot(x - first.x, y - first.y) < PIXELS;
    hasMoved = control !== first?.control;
    isStray = pointerType === "touch" && isSoon && hasMoved;
    if (!isStray) first = { time, x, y, control, isMouse: pointerType === "mouse" };
  }

  /** `detail` is 0 for a key. It counts a mouse's clicks, but not every browser's taps. */
  function onClick(event) {
    const isSecond = event.detail > 0 && (isStray || (first?.isMouse && event.detail > 1 && hasMoved));
    if (!isSecond || !document.querySelector(".builder, .set-up")) return;
    event.preventDefault();
    event.stopPropagation();
  }

  addEventListener("pointerdown", onPress, true);
  for (const kind of ["mousedown", "click"]) addEventListener(kind, onClick, true);
}
