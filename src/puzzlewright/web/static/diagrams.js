// A cell's diagrams, drawn beside it, and the ways from a cell to the builder and back.

/** @import { FoundDiagram } from "./types" */
import { addressOfDrawing, build, findDiagrams } from "./builder.js";
import { announce, byId, make } from "./dom.js";
import { placeOf, setCell, textAt } from "./list.js";
import { state } from "./store.js";
import { say } from "./words.js";
import { onResult, results } from "./work.js";

/** What the engine has found in each cell's text. @type {Map<string, FoundDiagram[]>} */
let known = new Map();
/** The options under which it found them. */
let knownFor = "";
let isAsking = false;
/** @type {Map<HTMLTextAreaElement, HTMLElement>} */
const strips = new Map();

/** @param {HTMLTextAreaElement} input */
function textOf(input) {
  const place = placeOf(input);
  return place ? textAt(place.row, place.column) : "";
}

/**
 * @param {HTMLTextAreaElement} input
 * @param {FoundDiagram} [old] The one to change. A new one goes after the caret.
 */
async function buildIn(input, old) {
  const text = textOf(input);
  const caret = (document.activeElement === input && input.selectionEnd) || text.length;
  const within = known
    .get(text)
    ?.find((it) => it.before.length < caret && caret < text.length - it.after.length);
  const changed = old ?? within;
  const typed = await build(changed);
  if (!typed) return;
  const cell = changed
    ? changed.before + typed + changed.after
    : [text.slice(0, caret).trimEnd(), typed, text.slice(caret).trimStart()].join(" ").trim();
  const place = placeOf(input);
  if (place && cell !== text) setCell(place.row, place.column, cell);
  input.focus();
  announce(say("builder.put", { cell: `${input.ariaLabel}` }));
}

/**
 * Ctrl+D does the same, so it is no further stop for the Tab key.
 * @param {HTMLTextAreaElement} input
 */
export function diagramButton(input) {
  const [title, ariaLabel] = [
    say("builder.build"),
    say("builder.build-in", { cell: `${input.ariaLabel}` }),
  ];
  const button = make("button", { type: "button", tabIndex: -1, title, ariaLabel });
  button.className = "add-diagram";
  button.onmousedown = (event) => event.preventDefault();
  button.onclick = () => buildIn(input);
  input.addEventListener("keydown", (event) => {
    if (!(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== "d") return;
    event.preventDefault();
    buildIn(input);
  });
  return button;
}

/** @param {HTMLTextAreaElement} input */
export function diagramStrip(input) {
  const strip = make("span", { className: "diagrams" });
  strips.set(input, strip);
  return strip;
}

/**
 * @param {HTMLTextAreaElement} input
 * @param {FoundDiagram} found
 * @param {number} at
 */
function thumbnail(input, { picture, typed, form }, at) {
  const ariaLabel = say("builder.change-in", { cell: `${input.ariaLabel}`, title: form.title });
  const shown = picture ? make("img", { src: addressOfDrawing(picture), alt: "" }) : "?";
  const button = make("button", { type: "button", title: say("builder.change"), ariaLabel }, shown);
  button.dataset.typed = typed;
  button.onmousedown = (event) => event.preventDefault();
  button.onclick = async () => {
    const text = textOf(input);
    const now = known.get(text) ?? (await findDiagrams([text])).found?.[0];
    buildIn(input, now?.[at]);
  };
  return button;
}

/** Until a changed cell has been read again, it keeps those of its diagrams that it still names. */
function showDiagrams() {
  for (const [input, strip] of strips) {
    const text = textOf(input);
    const found = known.get(text);
    const shows = found?.map((it) => it.typed + Boolean(it.picture)).join("");
    if (!input.isConnected) strips.delete(input);
    else if (found && shows !== strip.dataset.shows) {
      strip.dataset.shows = shows;
      strip.replaceChildren(...found.map((it, at) => thumbnail(input, it, at)));
    } else if (!found) {
      for (const it of strip.querySelectorAll("button")) {
        if (text.includes(it.dataset.typed ?? "")) continue;
        it.remove();
        delete strip.dataset.shows;
      }
    }
  }
}

/** It waits for the rows to be checked, so that it never holds up the sheet. */
async function readCells() {
  showDiagrams();
  if (isAsking || !results.check) return;
  const options = JSON.stringify(state.options[""]);
  const texts = [...new Set(state.rows.flat())].filter((it) => it.includes("["));
  const fresh = texts.filter((it) => options !== knownFor || !known.has(it));
  if (!fresh.length) return;
  isAsking = true;
  const { found } = await findDiagrams(fresh);
  isAsking = false;
  known = new Map(texts.map((it) => [it, found?.[fresh.indexOf(it)] ?? known.get(it) ?? []]));
  knownFor = options;
  readCells();
}

byId("add-diagram").onclick = () => {
  const questions = [...strips.keys()].filter((it) => it.isConnected && it.dataset.column === "0");
  buildIn(questions[questions.length - 1]);
};
onResult(readCells);
