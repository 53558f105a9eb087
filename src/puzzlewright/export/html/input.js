// Taps and keys as they come -> what the pupil meant by them.

/** In milliseconds and pixels: a tap this soon after another, and this near it, is its echo. */
const [SOON, NEAR] = [400, 20];

/** The first half of a double tap changes the page, so the second would land on something else. */
export function ignoreEchoes() {
  let last = { time: -Infinity, x: 0, y: 0 };
  let isMouse = true;
  addEventListener("pointerdown", (event) => (isMouse = event.pointerType === "mouse"), true);
  /** @param {MouseEvent} event */
  const sift = (event) => {
    const isByKey = event.detail === 0;
    if (isByKey) return;
    const tap = { time: event.timeStamp, x: event.clientX, y: event.clientY };
    const isClose =
      tap.time - last.time < SOON && Math.hypot(tap.x - last.x, tap.y - last.y) < NEAR;
    // A mouse counts its own clicks, but not every touch screen does.
    if (isClose && (!isMouse || event.detail > 1)) event.stopImmediatePropagation();
    else last = tap;
  };
  addEventListener("click", sift, true);
  addEventListener("keydown", (event) => {
    if (event.repeat && event.key === "Enter") event.preventDefault();
  });
}

/** With the digits of any script as 0 to 9, and one kind of minus. @param {string} typed */
export function plainDigits(typed) {
  /** Unicode keeps each script's digits in a run, from its zero. @param {string} digit */
  const valueOf = (digit) => {
    const point = digit.codePointAt(0) ?? 0;
    let before = 0;
    while (/\p{Nd}/u.test(String.fromCodePoint(point - before - 1))) before++;
    return String(before % 10);
  };
  return typed
    .replace(/\p{Nd}/gu, valueOf)
    .replace(/[−–－]/g, "-")
    .replace(/\p{Bidi_Control}/gu, "")
    .trim();
}

/** The whole number that was typed, in its shortest form, or "". @param {string} typed */
export function numberIn(typed) {
  const digits = plainDigits(typed.normalize("NFKC"));
  return /^[-+]?\d+$/.test(digits) ? String(Number(digits)) : "";
}
