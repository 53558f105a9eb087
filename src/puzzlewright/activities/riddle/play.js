// A riddle -> its blanks and questions, and a bank from which to answer the question in hand.
import { Blanks } from "../../export/html/blanks.js";
import {
  arrowKeys,
  button,
  data,
  element,
  phrase,
  sayAs,
  spoken,
  typeset,
} from "../../export/html/elements.js";
import { hintAtMore, keepClearOf, shrinkToFit } from "../../export/html/fitting.js";
import { Game, nextOpen, oneChoiceEach } from "../../export/html/game.js";

/**
 * @type {{prompt: string, questions: {number: number, question: string}[],
 *   blanks: (number | {given: string})[][], bank: {answer: string, letter: string}[]}}
 */
const riddle = data.pupil;
const { questions, bank } = riddle;
/** @type {number[]} The bank's places, in the order in which they are shown. */
const order = data.extra.order;
/** Long questions need the whole width, in the list and on the desk. */
const isWordy = questions.some(({ question }) => question.length > 40);
/** @typedef {number | null} Choice A place in the bank. */

/** @param {number} place */
const ask = (place) =>
  phrase("question", {
    number: questions[place].number,
    question: spoken(questions[place].question),
  });

/** @param {number} choice */
const describe = (choice) =>
  phrase("entry", { answer: spoken(bank[choice].answer), letter: bank[choice].letter });

/** @param {number} choice */
const drawEntry = (choice) => [
  typeset(bank[choice].answer),
  element("b", { class: "letter" }, bank[choice].letter),
];

/** @param {number} place */
const drawQuestion = (place) => [
  element("b", { class: "number" }, String(questions[place].number)),
  typeset(questions[place].question),
];

/** @param {Choice[]} choices */
function draw(choices) {
  const letters = new Map();
  choices.forEach((choice, place) => {
    if (choice !== null) letters.set(String(questions[place].number), bank[choice].letter);
    const chosen = choice === null ? [] : drawEntry(choice);
    const slot = element("span", { class: chosen.length ? "entry" : "slot" }, ...chosen);
    rows[place].replaceChildren(...drawQuestion(place), slot);
    const answer = choice === null ? phrase("unanswered") : describe(choice);
    sayAs(rows[place], `${ask(place)} ${answer}`);
  });
  blanks.fill(letters);
  drawInHand();
}

function drawInHand() {
  const choices = game.entries;
  rows.forEach((row, place) => row.setAttribute("aria-current", String(place === inHand)));
  entries.forEach((entry, choice) => {
    entry.setAttribute("aria-pressed", String(choices[inHand] === choice));
    entry.classList.toggle("used", choices.includes(choice));
  });
  asked.replaceChildren(...drawQuestion(inHand));
  sayAs(asked, ask(inHand));
  asked.classList.toggle("long", questions[inHand].question.length > 20);
  [asked, ...rows].forEach(shrinkToFit);
  blanks.light(String(questions[inHand].number));
}

/** @param {number} place */
function takeUp(place) {
  inHand = (place + questions.length) % questions.length;
  drawInHand();
  game.report(ask(inHand));
}

/** Choosing the same entry again takes it back. @param {number} choice */
function choose(choice) {
  if (game.isSolved) return;
  const choices = [...game.entries];
  const isUndone = choices[inHand] === choice;
  choices[inHand] = isUndone ? null : choice;
  const open = nextOpen(choices, inHand);
  inHand = open ?? inHand;
  game.enter(choices);
  const happened = isUndone ? phrase("taken-back") : describe(choice);
  const then =
    open === undefined ? phrase("reads", { message: blanks.prose.textContent }) : ask(open);
  game.report(`${happened} ${then}`);
  if (game.isSolved) message.scrollIntoView({ block: "nearest" });
}

/** The bank starts as one column, and takes as many as its widest answer allows. */
function fitBank() {
  const widths = [...chips.querySelectorAll(".text")].map((text) => {
    const range = new Range();
    range.selectNodeContents(text);
    return range.getBoundingClientRect().width;
  });
  const type = parseFloat(getComputedStyle(chips).fontSize);
  chips.style.setProperty("--widest", `${Math.max(...widths) / type}em`);
}

/** @type {Game<Choice>} */
const game = new Game({
  ...oneChoiceEach(questions.length, bank),
  resume: (choices) => (inHand = nextOpen(choices, 0) ?? 0),
  draw,
});
let inHand = 0;

const blanks = new Blanks(
  [riddle.blanks],
  bank.map((entry) => entry.letter),
);
const prompt = riddle.prompt ? [element("p", { class: "prompt" }, typeset(riddle.prompt))] : [];
const message = element("section", { class: "message card", "aria-label": phrase("message") });
message.append(...prompt, blanks.drawing, blanks.prose);

const rows = questions.map((_, place) =>
  button({ class: "row" }, () => {
    takeUp(place);
    entries[game.entries[place] ?? order[0]].focus();
  }),
);
const list = element("section", { class: "rows", "aria-label": phrase("questions") }, ...rows);

const entries = bank.map((_, choice) =>
  sayAs(
    button({ class: "entry" }, () => choose(choice), ...drawEntry(choice)),
    describe(choice),
  ),
);
const ordered = order.map((choice) => entries[choice]);
const chips = element(
  "div",
  { class: "bank", role: "toolbar", "aria-label": phrase("bank") },
  ...ordered,
);

const asked = element("h2", { class: "asked" });
const previous = button({ "aria-label": phrase("previous") }, () => takeUp(inHand - 1), "‹");
const next = button({ "aria-label": phrase("next") }, () => takeUp(inHand + 1), "›");
const head = element("div", { class: "head" }, ...(isWordy ? [asked] : [previous, asked, next]));
const desk = element(
  "section",
  { class: "desk card", "aria-label": phrase("desk") },
  head,
  chips,
  game.status,
);

for (const { number, cell } of blanks.blanks) {
  const place = questions.findIndex((question) => String(question.number) === number);
  cell.addEventListener("click", () => takeUp(place));
}
list.classList.toggle("wordy", isWordy);
arrowKeys(rows);
arrowKeys(ordered);
keepClearOf(desk);
game.begin(element("div", {}, message, list), desk);
fitBank();
entries.forEach(shrinkToFit);
hintAtMore(chips);
