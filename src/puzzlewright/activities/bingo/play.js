// Bingo -> a caller for the whiteboard: one question at a time, and a check of any card's claim.
import {
  button,
  data,
  element,
  measured,
  phrase,
  sayAs,
  spoken,
  typeset,
} from "../../export/html/elements.js";
import { shrinkToFit, staging } from "../../export/html/fitting.js";
import { Game } from "../../export/html/game.js";
import { numberIn } from "../../export/html/input.js";

/** @type {{number: number, answers: string[][]}[]} */
const cards = data.pupil.cards;
/**
 * @type {{calls: {question: string, answer: string}[],
 *   wins: {card: number, line: number, full_house: number}[]}}
 */
const { calls, wins } = data.extra;
/** A presenter's clicker sends the page keys. @type {Record<string, number>} */
const STEPS = { ArrowRight: 1, PageDown: 1, ArrowLeft: -1, PageUp: -1 };

/** The one entry is how many questions have been called. */
const called = () => calls.slice(0, game.entries[0]);

function draw() {
  const made = called();
  const last = made.at(-1);
  showLarge(last ? typeset(last.question) : element("span", { class: "text" }, phrase("ready")));
  previous.setAttribute("aria-disabled", String(!last));
  next.setAttribute("aria-disabled", String(made.length === calls.length));
  past.replaceChildren(...made.map((call) => element("li", {}, typeset(call.question))));
  drawClaim();
}

/** @param {number} step */
function call(step) {
  const count = game.entries[0] + step;
  if (count < 0 || count > calls.length) return;
  game.enter([count]);
  game.report(count ? spoken(calls[count - 1].question) : "");
}

function drawClaim() {
  const number = Number(numberIn(field.value));
  const [card, win] = [
    cards.find((it) => it.number === number),
    wins.find((it) => it.card === number),
  ];
  squares.replaceChildren();
  ruling.className = "ruling";
  if (!card || !win) {
    ruling.textContent = phrase("which-card", { total: cards.length });
    return;
  }
  const made = called();
  const won = made.length >= win.full_house ? "has-house" : made.length >= win.line && "has-line";
  ruling.textContent = phrase(won || "no-line", {
    number,
    call: won === "has-house" ? win.full_house : win.line,
  });
  ruling.classList.add(won ? "good" : "early");
  for (const answer of card.answers.flat()) {
    const isCalled = made.some((it) => it.answer === answer);
    const square = element("li", { class: isCalled ? "called" : "" }, typeset(answer));
    squares.append(
      sayAs(square, isCalled ? phrase("called", { answer: spoken(answer) }) : spoken(answer)),
    );
  }
  [...squares.children].forEach(shrinkToFit);
}

/**
 * A button that opens a dialog with these contents.
 * @param {string} name Of its words. @param {() => void} prepare @param {HTMLElement[]} contents
 */
function opener(name, prepare, ...contents) {
  const close = button({}, () => dialog.close(), phrase("close"));
  const dialog = element(
    "dialog",
    { class: "sheet", "aria-label": phrase(name) },
    element("div", { class: "top" }, element("h2", {}, phrase(name)), close),
    ...contents,
  );
  document.body.append(dialog);
  const open = () => {
    dialog.showModal();
    prepare();
  };
  return button({ "aria-haspopup": "dialog" }, open, phrase(name));
}

/** @type {Game<number>} */
const game = new Game({
  fresh: [0],
  accepts: ([count]) => Number.isInteger(count) && count >= 0 && count <= calls.length,
  attempt: () => null,
  progress: ([done]) => phrase(done ? "progress" : "unbegun", { done, total: calls.length }),
  draw,
});

const stage = element("div", { class: "stage" });
const showLarge = staging(stage);
const previous = button({}, () => call(-1), phrase("previous"));
const next = button({ class: "leading" }, () => call(1), phrase("next"));
const past = element("ol", { class: "past", tabindex: "0", "aria-label": phrase("so-far") });
const field = element("input", { inputmode: "numeric", autocomplete: "off", maxlength: "4" });
const ruling = element("p", { "aria-live": "polite" });
const squares = measured(element("ol", { class: "squares" }), { side: cards[0].answers.length });
const askForCard = () => {
  field.value = "";
  drawClaim();
  field.focus();
};
const claim = element(
  "div",
  { class: "claim" },
  element("label", {}, phrase("card"), field),
  ruling,
);
const openers = [
  opener("so-far", () => [...past.children].forEach(shrinkToFit), past),
  opener("check", askForCard, claim, squares),
];

field.addEventListener("input", drawClaim);
addEventListener("keydown", (event) => {
  if (!(event.key in STEPS) || event.altKey || document.querySelector("dialog[open]")) return;
  event.preventDefault();
  if (!event.repeat) call(STEPS[event.key]);
});
game.begin(
  element("section", { class: "card", "aria-label": phrase("call") }, game.status, stage),
  element("div", { class: "ways" }, previous, next, ...openers),
);
