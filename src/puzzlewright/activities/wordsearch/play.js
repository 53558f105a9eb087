// A word search -> a grid in which the pupil marks each word's ends, and the list to tick off.
import {
  arrowKeys,
  button,
  data,
  element,
  measured,
  phrase,
  sayAs,
  shape,
  spoken,
  typeset,
} from "../../export/html/elements.js";
import { hintAtMore, keepClearOf, shrinkToFit } from "../../export/html/fitting.js";
import { digestOf, Game } from "../../export/html/game.js";

/** @type {{grid: string[][], words: string[], clues: string[], backwards: boolean}} */
const { grid, words, clues, backwards } = data.pupil;
const [size, letters, sought] = [grid.length, grid.flat(), [...words, ...clues]];
/** @typedef {number[] | null} Find The first and last squares, which are numbered row by row. */
/** The end that has been chosen, while the other has not. @type {number | null} */
let anchor = null;
/** Where a finger or the mouse went down. @type {number | null} */
let pressed = null;

/** @param {number} square */
const placeOf = (square) => [Math.floor(square / size), square % size];

/** The squares from one end to the other, or none unless they are in line. @param {number[]} ends */
function lineOf(ends) {
  const [down, on] = [0, 1].map((axis) => placeOf(ends[1])[axis] - placeOf(ends[0])[axis]);
  if (down && on && Math.abs(down) !== Math.abs(on)) return [];
  const [length, step] = [
    Math.max(Math.abs(down), Math.abs(on)) + 1,
    Math.sign(down) * size + Math.sign(on),
  ];
  return Array.from({ length }, (_, at) => ends[0] + at * step);
}

/** @param {number[]} ends */
const wordAt = (ends) =>
  lineOf(ends)
    .map((square) => letters[square])
    .join("");

/** Its place in the list, or -1. @param {unknown[]} ends */
const recognise = (ends) => data.secrets.indexOf(digestOf(String(ends)));

/** @param {number[]} ends */
function pathOf(ends) {
  const centres = ends
    .map(placeOf)
    .map(([row, column]) => [backwards ? size - 1 - column : column, row]);
  return `M${centres.join(" ")}`;
}

/** @param {Find[]} finds */
function draw(finds) {
  rings.replaceChildren(
    ...finds.flatMap((ends) => (ends ? shape("path", { d: pathOf(ends) }) : [])),
  );
  items.forEach((item, place) => {
    const [ends, text] = [finds[place], sought[place]];
    const answer = ends && place >= words.length ? wordAt(ends) : "";
    item.replaceChildren(element("span", { class: "tick" }, ends ? "✓" : ""), typeset(text));
    if (answer) item.append(element("b", { dir: "auto" }, answer));
    item.classList.toggle("found", ends !== null);
    sayAs(
      item,
      ends ? `${spoken(text)}. ${phrase("found", { word: wordAt(ends) })}` : spoken(text),
    );
  });
  items.forEach(shrinkToFit);
  hold(null);
}

/** @param {number | null} square */
function hold(square) {
  anchor = square;
  drawnSquares.forEach((drawn, at) => drawn.setAttribute("aria-pressed", String(at === anchor)));
  trial.removeAttribute("d");
}

/** Either end may come first. @param {number[]} ends */
function tryLine(ends) {
  hold(null);
  const find = [ends, [ends[1], ends[0]]].find((it) => recognise(it) >= 0);
  if (!find) return game.report("", phrase("not-a-word", { word: wordAt(ends) }));
  const place = recognise(find);
  game.enter(game.entries.map((it, at) => (at === place ? find : it)));
  game.report(phrase("found", { word: wordAt(find) }));
}

/** @param {number} square */
function tap(square) {
  if (game.isSolved) return;
  if (anchor !== null && lineOf([anchor, square]).length > 1) return tryLine([anchor, square]);
  hold(square === anchor ? null : square);
  game.report(anchor === null ? "" : phrase("other-end"));
}

/**
 * The ends of the straight line that is nearest to a drag, or null if there is none.
 * @param {PointerEvent} event
 */
function dragged(event) {
  if (pressed === null || game.isSolved) return null;
  const { x, y, width } = drawnSquares[pressed].getBoundingClientRect();
  const down = (event.clientY - y) / width - 0.5;
  const on = ((event.clientX - x) / width - 0.5) * (backwards ? -1 : 1);
  const angle = (Math.round(Math.atan2(down, on) / (Math.PI / 4)) * Math.PI) / 4;
  const step = [Math.sin(angle), Math.cos(angle)].map(Math.round);
  const length = Math.round(Math.hypot(down, on) / Math.hypot(...step) - 0.2);
  const end = placeOf(pressed).map((it, axis) => it + length * step[axis]);
  return length > 0 && end.every((it) => it >= 0 && it < size)
    ? [pressed, end[0] * size + end[1]]
    : null;
}

/** A finger can either draw a line or scroll, so it draws only while the whole grid is in sight. */
function allowDragging() {
  const [shown, cover] = [board, desk].map((it) => it.getBoundingClientRect());
  const foot = cover.left < shown.right ? cover.top : innerHeight;
  const isWhole =
    frame.scrollWidth <= frame.clientWidth && shown.top > -8 && shown.bottom < foot + 8;
  board.classList.toggle("whole", isWhole);
}

/** @param {string} letter @param {number} square */
function drawSquare(letter, square) {
  const [row, column] = placeOf(square).map((it) => it + 1);
  const drawn = button(
    { "aria-label": phrase("square", { letter, row, column }) },
    () => tap(square),
    letter,
  );
  drawn.addEventListener("pointerdown", () => (pressed = square));
  return drawn;
}

/** @type {Game<Find>} */
const game = new Game({
  fresh: sought.map(() => /** @type {Find} */ (null)),
  accepts: (finds) =>
    finds.length === sought.length &&
    finds.every((it, place) => it === null || (Array.isArray(it) && recognise(it) === place)),
  attempt: (finds) => (finds.includes(null) ? null : finds.join(",")),
  progress: (finds) =>
    phrase("progress", { done: finds.filter(Boolean).length, total: finds.length }),
  draw,
});

const drawnSquares = letters.map(drawSquare);
const [rings, trial] = [shape("g"), shape("path", { class: "trial" })];
const picture = shape(
  "svg",
  { viewBox: `-0.5 -0.5 ${size} ${size}`, "aria-hidden": "true" },
  rings,
  trial,
);
const board = measured(element("div", { class: "letters" }, picture, ...drawnSquares), { size });
const frame = element(
  "section",
  { class: "frame", dir: backwards ? "rtl" : "ltr", "aria-label": phrase("grid") },
  board,
);
const items = sought.map((_, place) =>
  element("li", { class: place < words.length ? "" : "clued" }),
);
const list = element(
  "ul",
  { class: "sought", tabindex: "0", "aria-label": phrase("list") },
  ...items,
);
const desk = element("div", { class: "desk card" }, list, game.status);

addEventListener("pointermove", (event) => {
  const ends = dragged(event);
  trial.setAttribute("d", ends ? pathOf(ends) : "");
});
addEventListener("pointerup", (event) => {
  const ends = dragged(event);
  pressed = null;
  if (ends) tryLine(ends);
});
addEventListener("pointercancel", () => (pressed = null));
board.addEventListener("keydown", (event) => event.key === "Escape" && hold(null));
arrowKeys(drawnSquares);
keepClearOf(desk);
game.begin(frame, desk);
[list, frame].forEach(hintAtMore);
addEventListener("scroll", allowDragging);
new ResizeObserver(allowDragging).observe(document.body);
