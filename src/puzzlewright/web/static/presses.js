// A double click or a double tap on the list's buttons -> one press.

/** Not every touch screen counts its taps, so two this close in time and place are a double. */
const [MILLISECONDS, PIXELS] = [350, 24];
const ONCE = ":is(#step-list, dialog) button:not(#undo, #redo)";

let isTouch = false;
/** The last press, if it was on one of those buttons. @type {MouseEvent | null} */
let first = null;

/**
 * The first press may have moved something else under the pointer, so nothing takes the second.
 * Says whether this was one.
 * @param {MouseEvent} event
 */
function passOverSecond(event) {
  if (!first || !event.detail) return false;
  const isNear = Math.hypot(event.clientX - first.clientX, event.clientY - first.clientY) < PIXELS;
  const isSoon = event.timeStamp - first.timeStamp < MILLISECONDS;
  if (event.detail === 1 && !(isTouch && isNear && isSoon)) return false;
  event.preventDefault();
  event.stopPropagation();
  return true;
}

/** @param {MouseEvent} event */
function noteFirst(event) {
  if (event.detail && !passOverSecond(event))
    first = event.target instanceof Element && event.target.closest(ONCE) ? event : null;
}

document.addEventListener("pointerdown", (event) => (isTouch = event.pointerType === "touch"));
document.addEventListener("mousedown", passOverSecond, true);
document.addEventListener("click", noteFirst, true);
