// A card sort -> a mat of piles, and the card in hand with the headings that it may go under.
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
import { keepClearOf, shrinkToFit } from "../../export/html/fitting.js";
import { Game, nextOpen, oneChoiceEach } from "../../export/html/game.js";

/** @type {{headings: string[], cards: {number: number, text: string}[]}} */
const { headings, cards } = data.pupil;
/** @typedef {number | null} Choice A heading's place. */

/** @param {Choice[]} choices */
function draw(choices) {
  for (const pile of [...piles, unsorted]) pile.lastElementChild?.replaceChildren();
  choices.forEach((choice, place) => {
    (choice === null ? unsorted : piles[choice]).lastElementChild?.append(drawnCards[place]);
  });
  unsorted.hidden = !choices.includes(null);
  drawnCards.forEach(shrinkToFit);
  drawInHand();
}

function drawInHand() {
  const { text } = cards[inHand];
  drawnCards.forEach((card, place) => card.setAttribute("aria-current", String(place === inHand)));
  ways.forEach((way, choice) =>
    way.setAttribute("aria-pressed", String(game.entries[inHand] === choice)),
  );
  asked.replaceChildren(typeset(text));
  sayAs(asked, spoken(text)).classList.toggle("long", text.length > 24);
  [asked, ...ways].forEach(shrinkToFit);
}

/** @param {number} place */
function takeUp(place) {
  inHand = place;
  drawInHand();
  game.report(spoken(cards[place].text));
  ways[game.entries[place] ?? 0].focus();
}

/** Choosing a card's own heading takes it off the mat. @param {number} choice */
function choose(choice) {
  if (game.isSolved) return;
  const choices = [...game.entries];
  const isUndone = choices[inHand] === choice;
  const named = { card: spoken(cards[inHand].text), heading: spoken(headings[choice]) };
  choices[inHand] = isUndone ? null : choice;
  const open = nextOpen(choices, inHand);
  inHand = open ?? inHand;
  game.enter(choices);
  const then = open === undefined ? "" : `${spoken(cards[open].text)}.`;
  game.report(`${phrase(isUndone ? "taken-back" : "placed", named)} ${then}`);
}

/** @param {Node | string} heading @param {string} name */
const drawPile = (heading, name) =>
  element(
    "div",
    { class: "pile", role: "group", "aria-label": name },
    element("h2", {}, heading),
    element("div"),
  );

/** @type {Game<Choice>} */
const game = new Game({
  ...oneChoiceEach(cards.length, headings),
  resume: (choices) => (inHand = nextOpen(choices, 0) ?? 0),
  draw,
});
let inHand = 0;

const drawnCards = cards.map(({ text }, place) =>
  sayAs(
    button({}, () => takeUp(place), typeset(text)),
    spoken(text),
  ),
);
const piles = headings.map((heading) => drawPile(typeset(heading), spoken(heading)));
const unsorted = drawPile(phrase("unsorted"), phrase("unsorted"));
const ways = headings.map((heading, choice) =>
  sayAs(
    button({}, () => choose(choice), typeset(heading)),
    spoken(heading),
  ),
);
const asked = element("h2", { class: "asked" });
const desk = element(
  "section",
  { class: "desk card", "aria-label": phrase("desk") },
  asked,
  element("div", { class: "ways", role: "toolbar", "aria-label": phrase("headings") }, ...ways),
  game.status,
);

piles.forEach((pile, choice) =>
  pile.addEventListener("click", ({ target }) => {
    const isOnCard = target instanceof Element && target.closest("button");
    if (!isOnCard && game.entries[inHand] !== choice) choose(choice);
  }),
);
unsorted.classList.add("unsorted");
arrowKeys(ways);
keepClearOf(desk);
game.begin(element("div", { class: "mat" }, ...piles, unsorted), desk);
for (const pile of piles) shrinkToFit(pile.children[0]);
