// A cell of the list -> a field that grows to show all of it, with its pictures and diagrams.

/** @import { Part } from "./types" */
import { addressOf, namesIn } from "./album.js";
import { diagramButton, diagramStrip } from "./diagrams.js";
import { PRIVATE, fill, make } from "./dom.js";
import { setCell, textAt } from "./list.js";
import { say } from "./words.js";

/**
 * @param {number} row
 * @param {Part} column
 * @returns {[label: string, placeholder: string]}
 */
function namesOf(row, column) {
  const values = { row: row + 1 };
  if (column === "also") return [say("table.also-in", values), say("table.also")];
  if (column > 1)
    return [say("table.wrong-in", { ...values, place: column - 1 }), say("table.wrong")];
  const side = column ? "answer" : "question";
  return [say(`table.${side}`, values), say(`list.${side}`)];
}

/**
 * The keyboard pastes a picture into a cell, so its button is no further stop for the Tab key.
 * @param {HTMLTextAreaElement} input
 */
function pictureButton(input) {
  const title = say("table.picture");
  const ariaLabel = say("table.picture-in", { cell: String(input.ariaLabel) });
  const button = make("button", { type: "button", tabIndex: -1, title, ariaLabel });
  button.className = "add-picture";
  Object.assign(button.dataset, input.dataset);
  button.onmousedown = (event) => event.preventDefault();
  return button;
}

/**
 * @param {number} row
 * @param {Part} column
 */
export function cellView(row, column) {
  const [ariaLabel, placeholder] = namesOf(row, column);
  const input = make("textarea", { ...PRIVATE, rows: 1, dir: "auto", ariaLabel, placeholder });
  Object.assign(input, { autocapitalize: "off", enterKeyHint: "next" });
  Object.assign(input.dataset, { row, column });
  input.setAttribute("aria-describedby", `about-${row}`);
  input.oninput = () => setCell(row, column, input.value, `cell ${row} ${column}`);
  const pictures = make("span", { className: "pictures" });
  const growing = make("div", { className: "growing" }, input);
  const tools = make("div", { className: "tools" }, pictureButton(input), diagramButton(input));
  const view = make("div", { className: "cell" }, diagramStrip(input), pictures, growing, tools);
  view.classList.toggle("also", column === "also");

  /** An unseen copy of the text gives the field its height. */
  function fit() {
    const text = input.value || input.placeholder;
    if (growing.dataset.text !== text) growing.dataset.text = text;
  }

  function show() {
    fill(input, textAt(row, column));
    fit();
    const names = namesIn(input.value);
    if ((pictures.dataset.names ?? "") === String(names)) return;
    pictures.dataset.names = String(names);
    pictures.replaceChildren(...names.map((it) => make("img", { src: addressOf(it), alt: "" })));
  }

  /** @param {string} [text] What will be used if the cell is left empty. */
  function suggest(text) {
    input.placeholder = text || placeholder;
    fit();
  }

  return { view, input, show, suggest };
}
