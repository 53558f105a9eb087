// A crossword -> its grid, and its clues, each with a field whose letters go into the squares.
import { data, element, measured, phrase, spoken, typeset } from "../../export/html/elements.js";
import { fieldsFor, fillFields } from "../../export/html/fields.js";
import { hintAtMore, keepClearOf, scrollToAny, shrinkToFit } from "../../export/html/fitting.js";
import { Game } from "../../export/html/game.js";
import { plainDigits } from "../../export/html/input.js";

/**
 * @typedef {{number: number, direction: string, row: number, column: number, length: number,
 *   clue: string, words?: string}} Clue
 * @type {{entries: Clue[], bank: string[], backwards: boolean}}
 */
const { entries: clues, bank, backwards } = data.pupil;
/** @type {{spelling: Record<string, string>, decimal: string, digits: boolean, counted: boolean[]}} */
const { spelling, decimal, digits, counted } = data.extra;

const columns = Math.max(
  ...clues.map((it) => it.column + (it.direction === "down" ? 1 : it.length)),
);
/** For each clue, its squares, which are numbered row by row. */
const runs = clues.map(({ row, column, length, direction }) =>
  Array.from(
    { length },
    (_, at) => row * columns + column + at * (direction === "down" ? columns : 1),
  ),
);
const squares = [...new Set(runs.flat())].sort((one, other) => one - other);
let inHand = -1;

/** @param {number} place */
const nameOf = (place) => `${clues[place].number} ${phrase(clues[place].direction)}`;

/** What goes in the squares: a number keeps its sign and decimal mark. @param {string} typed */
function lettersIn(typed) {
  const text = plainDigits(typed.normalize("NFC"))
    .replace(/[\s\p{Sc}%°ʼ]/gu, "")
    .replace("٫", decimal);
  if (/^-?[\d.,]*$/.test(text)) {
    return [...text.replace("-", "−")].filter((it) => it === decimal || !".,".includes(it));
  }
  const spelt = [...text].map((it) => spelling[it] ?? it).join("");
  const letters = Intl.Segmenter
    ? [...new Intl.Segmenter().segment(spelt)].map((it) => it.segment)
    : (spelt.match(/\P{M}\p{M}*/gu) ?? []);
  return letters
    .filter((it) => /^[\p{L}\p{N}]/u.test(it))
    .map((it) => it.toUpperCase().normalize("NFC"));
}

/** For each square, the different letters that it has been given. @param {string[]} entries */
function gridOf(entries) {
  const grid = new Map(squares.map((square) => [square, /** @type {string[]} */ ([])]));
  entries.map(lettersIn).forEach((letters, place) => {
    letters.forEach((letter, at) => {
      const given = grid.get(runs[place][at]);
      if (given && !given.includes(letter)) given.push(letter);
    });
  });
  return (/** @type {number} */ square) => grid.get(square) ?? [];
}

/** @param {number} square */
const cluesAt = (square) => [...clues.keys()].filter((place) => runs[place].includes(square));

/** @param {string[]} entries */
function flawIn(entries) {
  const long = entries.findIndex((typed, place) => lettersIn(typed).length > clues[place].length);
  if (long >= 0) return phrase("too-long", { name: nameOf(long), length: clues[long].length });
  const lettersAt = gridOf(entries);
  const [first, second] = cluesAt(squares.find((it) => lettersAt(it).length > 1) ?? -1).map(nameOf);
  return second ? phrase("clash", { first, second }) : "";
}

/** @param {string[]} entries */
function draw(entries) {
  const lettersAt = gridOf(entries);
  for (const [square, drawn] of drawnSquares) {
    drawn.children[0].textContent = lettersAt(square).join("/");
    drawn.classList.toggle("clash", lettersAt(square).length > 1);
  }
  fillFields(fields, entries);
  fields.forEach((field, place) => {
    const letters = runs[place].map((square) => lettersAt(square)[0] ?? "·");
    field.placeholder = letters.some((it) => it !== "·") ? letters.join("") : "";
  });
}

/** @param {number} place */
function show(place) {
  inHand = place;
  for (const [square, drawn] of drawnSquares)
    drawn.classList.toggle("lit", runs[place].includes(square));
  const lit = [...board.querySelectorAll(".lit")];
  for (const end of [lit.slice(-1), lit.slice(0, 1)]) scrollToAny(frame, end);
}

/** Where two answers cross, a second tap goes to the other. @param {number} square */
function takeUp(square) {
  const places = cluesAt(square);
  const begun = places.find((place) => runs[place][0] === square) ?? places[0];
  const other = places.find((place) => place !== inHand);
  fields[places.includes(inHand) ? (other ?? inHand) : begun].focus();
}

/** @param {number} square */
function drawSquare(square) {
  const number = clues.find((_, place) => runs[place][0] === square)?.number ?? "";
  const drawn = element(
    "span",
    { class: "square" },
    element("b"),
    element("small", {}, `${number}`),
  );
  drawn.addEventListener("click", () => takeUp(square));
  return measured(drawn, { row: Math.floor(square / columns) + 1, column: (square % columns) + 1 });
}

/** @param {Clue} clue */
const lengthOf = (clue) => `(${clue.words ?? clue.length})`;

/** @param {string} direction */
function drawClues(direction) {
  const items = clues.flatMap((clue, place) => {
    if (clue.direction !== direction) return [];
    const tag = element("b", { class: "tag" }, String(clue.number));
    const text = typeset(clue.clue);
    if (counted[place]) text.append(" ", element("small", { dir: "ltr" }, lengthOf(clue)));
    const sum = element("span", { class: "sum" }, tag, text);
    return element("li", {}, element("label", { class: "clue" }, sum, fields[place]));
  });
  return [element("h2", {}, phrase(direction)), element("ol", { class: "clues" }, ...items)];
}

/** @type {Game<string>} */
const game = new Game({
  fresh: clues.map(() => ""),
  accepts: (entries) =>
    entries.length === clues.length && entries.every((it) => typeof it === "string"),
  attempt: (entries) => {
    const letters = squares.map(gridOf(entries));
    return letters.every((it) => it.length) && !flawIn(entries) ? letters.join(" ") : null;
  },
  progress: (entries) => {
    const lettersAt = gridOf(entries);
    const full = runs.filter((run) => run.every((square) => lettersAt(square).length));
    return phrase("progress", { done: full.length, total: clues.length });
  },
  notice: () => flawIn(game.entries),
  draw,
});

const described = clues.map((clue, place) => ({
  inputmode: digits ? "numeric" : "text",
  autocapitalize: "characters",
  maxlength: "80",
  dir: "auto",
  "aria-label": `${nameOf(place)}: ${spoken(clue.clue)} ${lengthOf(clue)}`,
}));
const fields = fieldsFor(game, described, show, () => game.report(""));
const drawnSquares = new Map(squares.map((square) => [square, drawSquare(square)]));
const board = element("div", { class: "grid", "aria-hidden": "true" }, ...drawnSquares.values());
const frame = element(
  "section",
  {
    class: "filled card",
    tabindex: "0",
    dir: backwards ? "rtl" : "ltr",
    "aria-label": phrase("grid"),
  },
  measured(board, { columns, rows: Math.floor(Math.max(...squares) / columns) + 1 }),
);
const pane = element("div", { class: "pane" }, frame, game.status);
const words = element("ul", { class: "words card", "aria-label": phrase("bank") });
words.append(...bank.map((word) => element("li", {}, typeset(word))));
const lists = element("div", { class: digits ? "lists" : "lists wordy" });
lists.append(...(bank.length ? [words] : []), ...["across", "down"].flatMap(drawClues));

keepClearOf(pane);
game.begin(pane, lists);
hintAtMore(frame);
lists.querySelectorAll(".sum").forEach(shrinkToFit);
