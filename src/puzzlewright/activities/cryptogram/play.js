// A cryptogram -> its story in blanks, and its equations, each with a place for the number.
import { Blanks } from "../../export/html/blanks.js";
import { data, element, keepClearOf, phrase, spoken, typeset } from "../../export/html/elements.js";
import { Game } from "../../export/html/game.js";

/**
 * @typedef {{symbol: string, unknown: string, equation: string}} Clue
 * @type {{lines: (string | {given: string})[][][], equations: Clue[]}}
 */
const cryptogram = data.pupil;
const clues = cryptogram.equations;
/** In milliseconds. The 1 of a 12 being typed is not worth remarking on. */
const PAUSE = 700;
let pause = 0;

/** What the printed sheet calls a clue's character. @param {Clue} clue */
function labelOf({ symbol, unknown }) {
  return symbol === unknown ? symbol.toUpperCase() : `[${data.labels[symbol] ?? symbol}]`;
}

/**
 * The whole number that was typed, written as it is under the blanks, or "".
 * @param {string} typed
 */
function numberIn(typed) {
  const digits = typed.normalize("NFKC").trim().replace("−", "-");
  return /^[-+]?\d+$/.test(digits) ? String(Number(digits)) : "";
}

/** For each number entered, the clues that were given it. @param {string[]} entries */
function claimsIn(entries) {
  /** @type {Map<string, Clue[]>} */
  const claims = new Map();
  entries.map(numberIn).forEach((number, place) => {
    if (number) claims.set(number, [...(claims.get(number) ?? []), clues[place]]);
  });
  return claims;
}

/** @param {string[]} entries */
function draw(entries) {
  const claims = claimsIn(entries);
  const letters = new Map();
  for (const [number, owners] of claims) letters.set(number, owners[1] ? "?" : owners[0].symbol);
  blanks.fill(letters);
  blanks.light("");
  fields.forEach((field, place) => {
    if (field.value !== entries[place]) field.value = entries[place];
    field.classList.toggle("shared", (claims.get(numberIn(field.value))?.length ?? 0) > 1);
  });
}

/** What is amiss whatever the answers are, or "". */
function notice() {
  const unread = game.entries.findIndex((typed) => typed.trim() && !numberIn(typed));
  if (unread >= 0) return phrase("not-a-number", { label: labelOf(clues[unread]) });
  const [number, owners] = [...claimsIn(game.entries)].find(([, them]) => them.length > 1) ?? [];
  const [first, second] = (owners ?? []).map(labelOf);
  return second ? phrase("shared", { first, second, number }) : "";
}

/**
 * Lights a clue's blanks, and scrolls the story to one unless one is in sight.
 * @param {number} place
 */
function show(place) {
  const lit = blanks.light(numberIn(game.entries[place]));
  const frame = story.getBoundingClientRect();
  const spots = lit.map((cell) => cell.getBoundingClientRect());
  if (spots.length && !spots.some((spot) => spot.top >= frame.top && spot.bottom <= frame.bottom)) {
    story.scrollTop += spots[0].top - frame.top - 8;
  }
}

/** @param {number} place */
function remarkOn(place) {
  clearTimeout(pause);
  const [number, label] = [numberIn(game.entries[place]), labelOf(clues[place])];
  const count = blanks.blanks.filter((blank) => blank.number === number).length;
  game.report(number ? phrase("filled", { label, number, count }) : "", notice());
}

/** @param {Clue} clue @param {number} place */
function drawField(clue, place) {
  const field = element("input", {
    inputmode: "numeric",
    enterkeyhint: "next",
    autocomplete: "off",
    maxlength: "6",
    "aria-label": phrase("field", { label: labelOf(clue), equation: spoken(clue.equation) }),
  });
  field.addEventListener("input", () => {
    game.enter(fields.map((each) => each.value));
    show(place);
    clearTimeout(pause);
    if (game.verdict === "solved" || game.status.closest(".solved")) remarkOn(place);
    else pause = setTimeout(() => remarkOn(place), PAUSE);
  });
  field.addEventListener("change", () => remarkOn(place));
  field.addEventListener("focus", () => {
    field.select();
    show(place);
  });
  field.addEventListener("keydown", (event) => {
    if (event.key === "Enter") fields[place + 1]?.focus();
  });
  return field;
}

/** @param {Clue} clue @param {number} place */
function drawClue(clue, place) {
  const isNamed = clue.symbol in data.labels;
  const tag = element("b", { class: isNamed ? "tag named" : "tag", dir: "auto" }, labelOf(clue));
  const sum = element("span", { class: "sum" }, tag, typeset(clue.equation));
  return element("li", {}, element("label", { class: "clue" }, sum, fields[place]));
}

/** @type {Game<string>} */
const game = new Game({
  fresh: clues.map(() => ""),
  accepts: (entries) =>
    entries.length === clues.length && entries.every((typed) => typeof typed === "string"),
  attempt: (entries) => (entries.every(numberIn) ? entries.map(numberIn).join(",") : null),
  progress: (entries) =>
    phrase("progress", { done: entries.filter(numberIn).length, total: entries.length }),
  draw,
});

const blanks = new Blanks(
  cryptogram.lines,
  clues.map((clue) => clue.symbol),
);
const story = element("section", {
  class: "story card",
  tabindex: "0",
  "aria-label": phrase("story"),
});
story.append(blanks.drawing, blanks.prose);
const pane = element("div", { class: "pane" }, story, game.status);
const fields = clues.map(drawField);
const list = element(
  "ol",
  { class: "clues", "aria-label": phrase("equations") },
  ...clues.map(drawClue),
);

keepClearOf(pane);
game.begin(pane, list);
game.showStatus(notice());
