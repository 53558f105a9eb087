// A maze -> a board on which the pupil taps a route, and the question in hand with its ways on.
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
import { keepClearOf, keepFitted, shrinkToFit } from "../../export/html/fitting.js";
import { askFirst, Game } from "../../export/html/game.js";

/**
 * @typedef {{answer: string | null, question: string | null}} Box
 * @type {{grid: string, boxes: Box[][], start: number[], finish: number[], path_length: number}}
 */
const maze = data.pupil;
const [size, isHex] = [maze.boxes.length, maze.grid === "hex"];
const boxes = maze.boxes.flat();
const [start, finish] = [maze.start, maze.finish].map(([row, column]) => row * size + column);
/** In pixels: the least type that is readable in a box, and the widest that a box is drawn. */
const [LEAST_TYPE, WIDEST_BOX] = [11, 150];
/** @type {Record<string, string>} */
const ARROWS = {
  up: "↑",
  down: "↓",
  left: "←",
  right: "→",
  "up-left": "↖\ufe0e",
  "up-right": "↗\ufe0e",
  "down-left": "↙\ufe0e",
  "down-right": "↘\ufe0e",
};

/** Boxes are numbered row by row; `across` is in box widths. @param {number} box */
function placeOf(box) {
  const [row, column] = [Math.floor(box / size), box % size];
  return { row, column, across: column + (isHex && row % 2 ? 0.5 : 0) };
}

/**
 * The way from one box to another, or null unless they touch.
 * @param {number} from @param {number} to
 */
function wayBetween(from, to) {
  const down = placeOf(to).row - placeOf(from).row;
  const across = placeOf(to).across - placeOf(from).across;
  const touch = down ? Math.abs(down) === 1 && Math.abs(across) < 1 : Math.abs(across) === 1;
  const ways = [down && (down < 0 ? "up" : "down"), across && (across < 0 ? "left" : "right")];
  return touch ? ways.filter(Boolean).join("-") : null;
}

/** @param {number[]} route */
const endOf = (route) => route[route.length - 1];

/** @param {number[]} route @param {number} box */
const leadsOn = (route, box) =>
  endOf(route) !== finish && !route.includes(box) && wayBetween(endOf(route), box) !== null;

/** @param {number} box */
function describe(box) {
  const { answer, question } = boxes[box];
  const first = answer === null ? phrase("start") : phrase("answer", { answer: spoken(answer) });
  const then =
    question === null ? phrase("finish") : phrase("asks", { question: spoken(question) });
  return `${first} ${then}`;
}

/** @param {number} box */
function drawBox(box) {
  const { answer, question } = boxes[box];
  const { row, across } = placeOf(box);
  /** @param {string} part @param {string | null} text @param {string} end */
  const half = (part, text, end) =>
    text === null
      ? element("span", { class: "end" }, element("b", {}, phrase(end)))
      : element("span", { class: part }, typeset(text));
  const halves = [half("answer", answer, "start"), half("question", question, "finish")];
  const face = element("span", { class: "face" }, ...halves);
  const drawn = button({ class: "box" }, () => goTo(box), face);
  return measured(drawn, { row, across });
}

/** Passages between the boxes, with a line along them for the route. */
function drawPassages() {
  const pairs = boxes.flatMap((_, from) =>
    boxes.map((_, to) =>
      from < to && wayBetween(from, to) ? `M${centre(from)} ${centre(to)}` : "",
    ),
  );
  const viewBox = isHex ? `0 0 ${size + 0.5} ${size + 1 / 3}` : `0 0 ${size} ${size}`;
  const [passages, trail] = [shape("path", { d: pairs.join("") }), shape("polyline")];
  const stretched = { viewBox, preserveAspectRatio: "none", "aria-hidden": "true" };
  const picture = shape("svg", stretched, passages, trail);
  return { picture, trail };
}

/** @param {number} box */
function centre(box) {
  return `${placeOf(box).across + 0.5},${placeOf(box).row + (isHex ? 2 / 3 : 0.5)}`;
}

/**
 * The largest type at which all these halves hold their text, or null.
 * @param {string} part @param {number} most
 */
function fitType(part, most) {
  const halves = [...board.querySelectorAll(`.${part}`)];
  /** @param {Element} half */
  const holds = (half) =>
    half.scrollWidth <= half.clientWidth && half.children[0].clientHeight <= half.clientHeight;
  /** @param {number} type */
  const fits = (type) => {
    board.style.setProperty(`--${part}`, `${type}px`);
    return halves.every(holds);
  };
  if (!fits(LEAST_TYPE)) return null;
  let type = Math.max(LEAST_TYPE, Math.round(most));
  while (!fits(type) && type > LEAST_TYPE) type--;
  return type;
}

/** Questions leave the boxes if they must; then, for long answers, the board outgrows its frame. */
function fitBoard() {
  const tallest = Math.max(innerHeight - 170, 560) / size / (isHex ? 0.9 : 1);
  let width = Math.floor(
    Math.min(frame.clientWidth / (isHex ? size + 0.5 : size), tallest, WIDEST_BOX),
  );
  board.style.setProperty("--box", `${width}px`);
  board.classList.remove("answers-only");
  for (const text of board.querySelectorAll(".text")) text.removeAttribute("style");
  const answerType = fitType("answer", width / 4.5);
  const isDrawn = board.querySelector(".answer .diagram");
  if (answerType && !isDrawn && fitType("question", answerType)) return;
  board.classList.add("answers-only");
  while (!fitType("answer", Math.min(width / 2.8, 24)) && width < 2 * WIDEST_BOX) {
    width = Math.ceil(1.15 * width);
    board.style.setProperty("--box", `${width}px`);
  }
  board.querySelectorAll(".answer").forEach(shrinkToFit);
}

/** @param {number[]} route */
function drawRoute(route) {
  const here = endOf(route);
  drawnBoxes.forEach((drawn, box) => {
    const step = route.indexOf(box) + 1;
    const place = phrase("place", { row: placeOf(box).row + 1, column: placeOf(box).column + 1 });
    const state = step ? phrase("on-route", { step }) : "";
    sayAs(drawn, `${describe(box)} ${place} ${state}`.trim());
    drawn.setAttribute("aria-current", box === here ? "step" : "false");
    drawn.classList.toggle("on-route", step > 0);
    drawn.classList.toggle("open", leadsOn(route, box));
    drawn.tabIndex = box === here ? 0 : -1;
  });
  trail.setAttribute("points", route.map(centre).join(" "));
  const { question } = boxes[here];
  asked.replaceChildren(question === null ? phrase("finish") : typeset(question));
  if (question !== null) sayAs(asked, spoken(question));
  asked.classList.toggle("long", (question ?? "").length > 24);
  const open = [...boxes.keys()].filter((box) => leadsOn(route, box));
  open.sort((one, other) => placeOf(one).across - placeOf(other).across);
  ways.replaceChildren(...open.map((box) => drawWay(here, box)));
  back.setAttribute("aria-disabled", String(route.length === 1 || game.isSolved));
  showHere();
}

/** Brings the box in hand into sight, clear of the desk, whose height goes with its question. */
function showHere() {
  [asked, ...ways.children].forEach(shrinkToFit);
  measureDesk();
  drawnBoxes[endOf(game.entries)].scrollIntoView({ block: "nearest", inline: "nearest" });
}

/** @param {number} here @param {number} box */
function drawWay(here, box) {
  const [way, answer] = [wayBetween(here, box) ?? "", boxes[box].answer ?? ""];
  const arrow = element("span", { class: "arrow" }, ARROWS[way]);
  const press = () => {
    goTo(box);
    asked.focus({ preventScroll: true });
  };
  return sayAs(button({}, press, arrow, typeset(answer)), `${spoken(answer)}, ${phrase(way)}`);
}

/** A box on the route takes the pupil back to it, but a stray tap must not. @param {number} box */
function goTo(box) {
  const route = game.entries;
  if (game.isSolved) return;
  if (!route.includes(box) && !leadsOn(route, box)) {
    return game.report("", phrase(endOf(route) === finish ? "at-finish" : "not-touching"));
  }
  const step = route.indexOf(box) + 1;
  const move = () => {
    game.enter(step ? route.slice(0, step) : [...route, box]);
    game.report(describe(box));
  };
  if (step && step < route.length - 1) askFirst(phrase("back-question", { step }), move);
  else move();
}

function stepBack() {
  if (game.entries.length > 1) goTo(game.entries[game.entries.length - 2]);
}

/** @type {Game<number>} */
const game = new Game({
  fresh: [start],
  accepts: (route) =>
    route[0] === start &&
    route.every(
      (box, step) =>
        Number.isInteger(box) && box in boxes && (!step || leadsOn(route.slice(0, step), box)),
    ),
  attempt: (route) => (endOf(route) === finish ? route.join(",") : null),
  progress: (route) =>
    phrase(route.length < maze.path_length ? "progress" : "too-long", {
      done: route.length,
      total: maze.path_length,
    }),
  draw: drawRoute,
});

const drawnBoxes = [...boxes.keys()].map(drawBox);
const { picture, trail } = drawPassages();
const board = element("div", { class: `board ${maze.grid}` }, picture, ...drawnBoxes);
const frame = element("section", { class: "frame", "aria-label": phrase("board") }, board);
const asked = element("h2", { class: "asked", tabindex: "-1" });
const ways = element("div", { class: "ways", role: "group", "aria-label": phrase("ways") });
const back = button({ "aria-keyshortcuts": "Backspace" }, stepBack, phrase("back"));
const foot = element("div", { class: "foot" }, back, game.status);
const desk = element(
  "section",
  { class: "desk card", "aria-label": phrase("desk") },
  asked,
  ways,
  foot,
);

const measureDesk = keepClearOf(desk);

measured(board, { size });
arrowKeys(drawnBoxes);
game.begin(frame, desk);
keepFitted(() => {
  fitBoard();
  showHere();
});
addEventListener("keydown", (event) => {
  if (event.key !== "Backspace" || document.querySelector("dialog[open]")) return;
  const wasOnWay = ways.contains(document.activeElement);
  stepBack();
  if (wasOnWay) asked.focus({ preventScroll: true });
});
