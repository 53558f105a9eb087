// The rows -> a table to type in, with each problem on its row.

import { addressOf, namesIn } from "./album.js";
import { diagramButton, diagramStrip } from "./diagrams.js";
import { PRIVATE, announce, byId, counted, fill, make } from "./dom.js";
import { currentProblems, showProblems } from "./problems.js";
import { catalogue, changeRows, onChange, state } from "./store.js";
import { onResult, results } from "./work.js";

const table = byId("rows", HTMLTableElement);
/** An input holds one line, so this stands for a line break in a cell. */
const BREAK = "↵";
const COLUMNS = 2 + catalogue.limits.wrong;
/** A row that was read with every wrong answer may have its `also:` after them. */
const WIDEST = COLUMNS + 1;
const MADE_SHOWN = 5;
/** A note on more rows than this is shown once, beside the sheet. */
const FEW_ROWS = 4;
const MARKS = {
  right: ["✓", "Worked out, and right"],
  wrong: ["✗", "Worked out, and wrong"],
  doubtful: ["?", "Worked out, and doubtful"],
  unchecked: ["–", "Not checked: taken on trust"],
};

/** @type {ReturnType<typeof rowView>[]} */
const views = [];

/**
 * @param {number} index
 * @param {number} column
 */
function cellView(index, column) {
  const name = ["Question", "Answer"][column] ?? `Wrong answer ${column - 1} for row`;
  const ariaLabel = `${column < COLUMNS ? name : "Also right for row"} ${index + 1}`;
  const input = make("input", { ...PRIVATE, dir: "auto", ariaLabel });
  input.placeholder = column < 2 ? name : column < COLUMNS ? "Wrong answer" : "also:";
  input.autocapitalize = "off";
  Object.assign(input.dataset, { row: index, column });
  input.setAttribute("aria-describedby", `about-${index}`);
  input.oninput = () => {
    const rows = [...state.rows];
    rows[index] = Array.from({ length: Math.max(COLUMNS, rows[index]?.length ?? 0) }, (_, at) =>
      at === column ? input.value.replaceAll(BREAK, "\n") : (rows[index]?.[at] ?? ""),
    );
    changeRows(rows, `cell ${index} ${column}`);
  };
  input.onkeydown = (event) => {
    if (event.isComposing) return;
    /** @type {Record<string, number[]>} */
    const moves = {
      ArrowUp: [-1, column],
      ArrowDown: [1, column],
      Enter: column ? [1, 0] : [0, 1],
    };
    const [down, across] = moves[event.key] ?? [];
    if (down === undefined) return;
    event.preventDefault();
    views[index + down]?.inputs[across].focus();
  };
  return input;
}

/**
 * The keyboard pastes a picture into a cell, so its button is no further stop for the Tab key.
 * @param {HTMLInputElement} input
 */
function withPictures(input) {
  const [title, ariaLabel] = ["Choose a picture", `Choose a picture: ${input.ariaLabel}`];
  const add = make("button", {
    type: "button",
    className: "add-picture",
    tabIndex: -1,
    title,
    ariaLabel,
  });
  Object.assign(add.dataset, input.dataset);
  add.onmousedown = (event) => event.preventDefault();
  return make(
    "div",
    { className: "cell" },
    diagramStrip(input),
    make("span"),
    input,
    add,
    diagramButton(input),
  );
}

/** @param {HTMLInputElement} input */
function showPictures(input) {
  const [names, strip] = [namesIn(input.value), input.previousElementSibling];
  if (!(strip instanceof HTMLElement) || (strip.dataset.names ?? "") === String(names)) return;
  strip.dataset.names = String(names);
  strip.replaceChildren(...names.map((name) => make("img", { src: addressOf(name), alt: "" })));
}

/** @param {number} index */
function rowView(index) {
  const inputs = Array.from({ length: WIDEST }, (_, column) => cellView(index, column));
  const remove = make(
    "button",
    { type: "button", className: "icon", ariaLabel: `Delete row ${index + 1}` },
    "×",
  );
  remove.onclick = () => {
    changeRows(state.rows.filter((_, at) => at !== index));
    views[index].inputs[0].focus();
    announce(`Row ${index + 1} deleted.`);
  };
  const made = make("p", { className: "hint" });
  const problems = make("div", { id: `about-${index}` });
  const mark = make("span", { className: "mark", role: "img", hidden: true });
  const fields = inputs.map(withPictures);
  const cells = [fields[0], fields[1], mark, remove].map((content) => make("td", {}, content));
  const wrong = make("div", { className: "wrong" }, ...fields.slice(2), made);
  const body = make(
    "tbody",
    {},
    make("tr", {}, make("th", { scope: "row" }, String(index + 1)), ...cells),
    make("tr", {}, make("td"), make("td", { colSpan: 4 }, wrong, problems)),
  );
  table.append(body);
  return { body, inputs, remove, made, mark, problems };
}

/** There is always one empty row at the end, to type the next question in. */
function showRows() {
  const count = Math.min(state.rows.length + 1, catalogue.limits.rows);
  while (views.length < Math.max(count, state.rows.length)) views.push(rowView(views.length));
  while (views.length > Math.max(count, state.rows.length)) views.pop()?.body.remove();
  views.forEach(({ inputs, remove }, index) => {
    inputs.forEach((input, column) =>
      fill(input, (state.rows[index]?.[column] ?? "").replaceAll("\n", BREAK)),
    );
    inputs[COLUMNS].hidden = (state.rows[index]?.length ?? 0) < WIDEST;
    inputs.forEach(showPictures);
    remove.hidden = index >= state.rows.length;
  });
}

function showFindings() {
  const problems = currentProblems();
  if (!problems) return;
  const shown = problems.filter((it) => it.severity !== "note" || it.rows.length <= FEW_ROWS);
  views.forEach((view, index) => {
    const own = shown.filter((problem) => problem.rows.includes(index + 1));
    showProblems(view.problems, own, false);
    const invalid = String(own.some((problem) => problem.severity === "error"));
    for (const input of view.inputs.slice(0, 2)) input.ariaInvalid = invalid;
    const made = results.check?.made?.[index + 1]?.slice(0, MADE_SHOWN).join(";  ");
    if (!results.check) return;
    view.made.textContent = made ? `Made for you: ${made}` : "";
    view.inputs[1].placeholder = results.check.answers?.[index + 1] || "Answer";
    const marked = results.check.marked?.[index + 1];
    const [sign, meaning] = marked ? MARKS[marked] : ["", ""];
    Object.assign(view.mark, { textContent: sign, title: meaning, ariaLabel: meaning });
    view.mark.hidden = !marked;
  });
  if (!results.check) return;
  const count = state.rows.filter((row) => row.some((cell) => cell.trim())).length;
  const checked = results.check.checked
    ? ` We worked out and checked ${results.check.checked}.`
    : "";
  byId("tally").textContent = `${counted(count, "question")}.${checked}`;
}

export const focusFirstRow = () => views[0].inputs[0].focus();

const showWrong = byId("show-wrong", HTMLInputElement);
showWrong.onchange = () => table.classList.toggle("with-wrong", showWrong.checked);
onChange(showRows);
onResult(showFindings);
showRows();
