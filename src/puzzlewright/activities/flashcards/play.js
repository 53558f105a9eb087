// Flashcards -> a pile to work through, in which a card comes round until it is known.
import {
  button,
  data,
  element,
  phrase,
  sayAs,
  spoken,
  typeset,
} from "../../export/html/elements.js";
import { staging } from "../../export/html/fitting.js";
import { Game } from "../../export/html/game.js";

/** @type {{front: string, back: string}[]} */
const cards = data.extra;
/** A card that was not known comes round again after this many others. */
const SOON_AFTER = 6;
let isTurned = false;

/** The cards that are left, top first. @param {boolean[]} marks Whether each in turn was known. */
function pileAfter(marks) {
  const pile = [...cards];
  for (const isKnown of marks) {
    const top = pile.splice(0, 1);
    if (!isKnown) pile.splice(SOON_AFTER, 0, ...top);
  }
  return pile;
}

/** @param {boolean[]} marks */
const knownIn = (marks) => marks.filter(Boolean).length;

/** What is face up, in words. */
function describe() {
  const [top] = pileAfter(game.entries);
  if (!top) return "";
  return isTurned
    ? `${phrase("answer")}: ${spoken(top.back)}`
    : `${phrase("question")}: ${spoken(top.front)}`;
}

function drawCard() {
  const [top] = pileAfter(game.entries);
  side.textContent = top ? phrase(isTurned ? "answer" : "question") : "";
  hint.textContent = top ? phrase("turn") : "";
  showLarge(top ? typeset(isTurned ? top.back : top.front) : element("span", {}, "✓"));
  card.classList.toggle("turned", isTurned);
  sayAs(card, top ? `${describe()} ${phrase("turn")}` : phrase("solved"));
  for (const each of [notYet, known]) each.setAttribute("aria-disabled", String(!isTurned));
  undo.setAttribute("aria-disabled", String(!game.entries.length));
}

function turn() {
  if (game.isSolved) return;
  isTurned = !isTurned;
  drawCard();
  game.report(describe());
}

/** @param {boolean} isKnown */
function mark(isKnown) {
  if (!isTurned) return game.report("", phrase("turn-first"));
  game.enter([...game.entries, isKnown]);
  game.report(describe());
  card.focus();
}

/** Even the last card can be taken back, since nothing has checked it. */
function takeBack() {
  game.keep(game.entries.slice(0, -1));
  game.report(describe());
}

/** @type {Game<boolean>} */
const game = new Game({
  fresh: /** @type {boolean[]} */ ([]),
  accepts: (marks) =>
    marks.every((it) => typeof it === "boolean") && knownIn(marks) <= cards.length,
  attempt: (marks) => (knownIn(marks) === cards.length ? String(cards.length) : null),
  progress: (marks) => phrase("progress", { done: knownIn(marks), total: cards.length }),
  draw: () => {
    isTurned = false;
    drawCard();
  },
});

const [side, hint] = [element("small"), element("small")];
const stage = element("span", { class: "stage" });
const showLarge = staging(stage);
const card = button({ class: "flashcard card" }, turn, side, stage, hint);
const notYet = button({}, () => mark(false), phrase("not-yet"));
const known = button({ class: "leading" }, () => mark(true), phrase("known"));
const undo = button({}, takeBack, phrase("undo"));
game.begin(
  card,
  element("div", { class: "ways" }, notYet, known),
  element("div", { class: "foot" }, undo, game.status),
);
