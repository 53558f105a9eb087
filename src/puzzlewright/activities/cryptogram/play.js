// A cryptogram -> its story in blanks, and its equations, each with a place for the number.
import { Blanks } from "../../export/html/blanks.js";
import { data, element, phrase, spoken, typeset } from "../../export/html/elements.js";
import { fieldsFor, fillFields } from "../../export/html/fields.js";
import { keepClearOf, scrollToAny } from "../../export/html/fitting.js";
import { Game } from "../../export/html/game.js";
import { numberIn } from "../../export/html/input.js";

/**
 * @typedef {{symbol: string, unknown: string, equation: string}} Clue
 * @type {{lines: (string | {given: string})[][][], equations: Clue[]}}
 */
const cryptogram = data.pupil;
const clues = cryptogram.equations;

/** What the printed sheet calls a clue's character. @param {Clue} clue */
function labelOf({ symbol, unknown }) {
  const capital = symbol.toLocaleUpperCase(document.documentElement.lang);
  return symbol === unknown ? capital : `[${data.labels[symbol] ?? symbol}]`;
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
  if (game.isSolved) story.scrollTop = 0;
  fillFields(fields, entries);
  fields.forEach((field) => {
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
  if (!game.isSolved) scrollToAny(story, blanks.light(numberIn(game.entries[place])));
}

/** @param {number} place */
function remarkOn(place) {
  const [number, label] = [numberIn(game.entries[place]), labelOf(clues[place])];
  const count = blanks.blanks.filter((blank) => blank.number === number).length;
  game.report(number ? phrase("filled", { label, number, count }) : "");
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
  notice,
});

const blanks = new Blanks(
  cryptogram.lines,
  clues.map((clue) => clue.symbol),
);
const story = element("section", {
  class: "story filled card",
  tabindex: "0",
  "aria-label": phrase("story"),
});
story.append(blanks.drawing, blanks.prose);
const pane = element("div", { class: "pane" }, story, game.status);
const described = clues.map((clue) => ({
  inputmode: "numeric",
  maxlength: "8",
  "aria-label": phrase("field", { label: labelOf(clue), equation: spoken(clue.equation) }),
}));
const fields = fieldsFor(game, described, show, remarkOn);
const list = element(
  "ol",
  { class: "clues", "aria-label": phrase("equations") },
  ...clues.map(drawClue),
);

keepClearOf(pane);
game.begin(pane, list);
