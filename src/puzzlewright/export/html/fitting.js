// What is drawn -> a size and a place at which it can be seen.

/** In pixels: how much of a pane's edge may be too faded to read. */
const FADED = 20;

/**
 * Fades a pane's edge while more lies beyond it: phones show no scroll bar.
 * @param {HTMLElement} pane
 */
export function hintAtMore(pane) {
  const hint = () => {
    const beside = pane.scrollWidth - Math.abs(pane.scrollLeft) - pane.clientWidth;
    pane.classList.toggle("more", pane.scrollHeight - pane.scrollTop - pane.clientHeight > 4);
    pane.classList.toggle("more-beside", beside > 4);
  };
  pane.addEventListener("scroll", hint);
  new ResizeObserver(hint).observe(pane);
}

/**
 * Has scrolling stop short of a pane that stays on screen. Returns a way to measure it at once.
 * @param {HTMLElement} pane
 */
export function keepClearOf(pane) {
  const tell = () => document.documentElement.style.setProperty("--pane", `${pane.offsetHeight}px`);
  new ResizeObserver(tell).observe(pane);
  return tell;
}

/**
 * Shrinks a holder's text until none of it sticks out: a browser never wraps a formula.
 * @param {Element} holder
 */
export function shrinkToFit(holder) {
  const text = /** @type {HTMLElement | null} */ (holder.querySelector(".text"));
  if (!text) return;
  /** @param {Element} it */
  const shareSeen = (it) =>
    it.scrollWidth > it.clientWidth + 1 ? it.clientWidth / it.scrollWidth : 1;
  text.style.removeProperty("font-size");
  for (let scale = 1; scale > 0.1; text.style.fontSize = `${scale}em`) {
    const across = Math.min(shareSeen(holder), shareSeen(text));
    if (across === 1 && text.offsetHeight <= holder.clientHeight + 1) return;
    scale *= Math.min(across, 0.9);
  }
}

/**
 * Fits again when the screen's width changes. A phone's address bar changes the height at every
 * scroll.
 * @param {() => void} fit
 */
export function keepFitted(fit) {
  let width = innerWidth;
  fit();
  addEventListener("resize", () => {
    if (innerWidth !== width) fit();
    width = innerWidth;
  });
}

/**
 * Scrolls a pane, and not the page, to the first of these unless one is in sight.
 * @param {HTMLElement} pane @param {Element[]} wanted
 */
export function scrollToAny(pane, wanted) {
  const frame = pane.getBoundingClientRect();
  const spots = wanted.map((it) => it.getBoundingClientRect());
  /** @param {number} before @param {number} beyond How far out it is, on each side. */
  const move = (before, beyond) => (before > 0 ? -before - 12 : beyond > 0 ? beyond + 12 : 0);
  const moves = spots.map((spot) => ({
    left: move(frame.left - spot.left, spot.right + FADED - frame.right),
    top: move(frame.top - spot.top, spot.bottom + FADED - frame.bottom),
  }));
  if (moves.length && moves.every(({ left, top }) => left || top)) pane.scrollBy(moves[0]);
}

/**
 * Returns a way to show one text as large as a stage allows.
 * @param {HTMLElement} stage
 */
export function staging(stage) {
  new ResizeObserver(() => shrinkToFit(stage)).observe(stage);
  /** @param {HTMLElement} text */
  return (text) => {
    stage.replaceChildren(text);
    shrinkToFit(stage);
  };
}
