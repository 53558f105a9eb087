// The rows -> a table to type in, with each problem on its row.

import { cellView } from "./cell.js";
import { announce, byId, download, make } from "./dom.js";
import { countOf, deleteRow, partsOf, placeOf, replaceList, savedList } from "./list.js";
import { currentProblems, showProblems } from "./problems.js";
import { activityOf, catalogue, onChange, state } from "./store.js";
import { say } from "./words.js";
import { onResult, results } from "./work.js";

const table = byId("rows", HTMLTableElement);
const showWrong = byId("show-wrong", HTMLInputElement);
const MADE_SHOWN = 5;
/** A note on more rows than this is shown once, beside the sheet. */
const FEW_ROWS = 4;
const MARKS = { right: "✓", wrong: "✗", doubtful: "?", unchecked: "–" };

/** @type {ReturnType<typeof rowView>[]} */
const views = [];

/** @param {number} index */
function rowView(index) {
  const sides = [0, 1].map((column) => cellView(index, column));
  const ariaLabel = say("table.delete", { row: index + 1 });
  const remove = make("button", { type: "button", className: "icon", ariaLabel }, "×");
  remove.onclick = () => {
    deleteRow(index);
    (remove.hidden ? sides[0].input : remove).focus();
    announce(say("table.deleted", { row: index + 1 }));
  };
  const made = make("p", { className: "hint" });
  const problems = make("div", { id: `about-${index}` });
  const mark = make("span", { className: "mark", role: "img", hidden: true });
  const parts = [sides[0].view, sides[1].view, mark, remove].map((it) => make("td", {}, it));
  const further = make("div", { className: "wrong" }, made);
  const body = make(
    "tbody",
    {},
    make("tr", {}, make("th", { scope: "row" }, String(index + 1)), ...parts),
    make("tr", {}, make("td"), make("td", { colSpan: 4 }, further, problems)),
  );
  table.append(body);

  /** These are many, so they are made only once they are to be seen. @type {typeof sides} */
  const wrong = [];
  /** @type {(typeof sides)[0] | undefined} */
  let also;
  /** @type {string[] | undefined | null} */
  let shown = null;

  /** A row that was read with too many wrong answers shows them all, so that some can go. */
  function makeFurther() {
    if (!also) made.before((also = cellView(index, "also")).view);
    const count = Math.max(catalogue.limits.wrong, partsOf(shown ?? []).cells.length - 2);
    while (wrong.length < count) {
      wrong.push(cellView(index, 2 + wrong.length));
      also.view.before(wrong[wrong.length - 1].view);
    }
    wrong.forEach(({ view }, at) => (view.hidden = at >= count && !view.matches(":focus-within")));
    return [...wrong, also];
  }

  function show(afresh = false) {
    if (shown === state.rows[index] && !afresh) return;
    shown = state.rows[index];
    for (const cell of [...sides, ...(showWrong.checked ? makeFurther() : [])]) cell.show();
    remove.hidden = !shown;
  }

  return { body, sides, made, mark, problems, show };
}

/** There is one empty row at the end, to type the next question in, unless the list is full. */
function showRows(afresh = false) {
  const count = state.rows.length + Number(state.rows.length < catalogue.limits.rows);
  const hadFocus = table.contains(document.activeElement);
  while (views.length < count) views.push(rowView(views.length));
  while (views.length > count) views.pop()?.body.remove();
  for (const view of views) view.show(afresh);
  if (hadFocus && document.activeElement === document.body) views[count - 1].sides[0].input.focus();
}

function showFindings() {
  const problems = currentProblems();
  if (!problems) return;
  const shown = problems.filter((it) => it.severity !== "note" || it.rows.length <= FEW_ROWS);
  views.forEach((view, index) => {
    const own = shown.filter((problem) => problem.rows.includes(index + 1));
    showProblems(view.problems, own, false);
    const invalid = String(own.some((problem) => problem.severity === "error"));
    for (const { input } of view.sides) input.ariaInvalid = invalid;
    const made = results.check?.made?.[index + 1]?.slice(0, MADE_SHOWN).join(";  ");
    if (!results.check) return;
    view.made.textContent = made ? say("table.made", { answers: made }) : "";
    view.sides[1].suggest(results.check.answers?.[index + 1]);
    const marked = results.check.marked?.[index + 1];
    const [sign, meaning] = marked ? [MARKS[marked], say(`table.marked-${marked}`)] : ["", ""];
    Object.assign(view.mark, { textContent: sign, title: meaning, ariaLabel: meaning });
    view.mark.hidden = !marked;
    view.mark.dataset.marked = marked;
  });
  if (!results.check) return;
  const { checked } = results.check;
  const more = checked ? ` ${say("table.checked", { count: checked })}` : "";
  byId("tally").textContent = say("table.tally", { count: countOf() }) + more;
}

/**
 * In a cell of several lines, the arrows move the caret until it is at an end.
 * @param {HTMLTextAreaElement} input
 * @param {number} end
 */
const isAt = (input, end) =>
  input.selectionStart === end ||
  input.clientHeight < 3 * parseFloat(getComputedStyle(input).fontSize);

table.onkeydown = (event) => {
  const [input, place] = [event.target, placeOf(event.target)];
  if (!(input instanceof HTMLTextAreaElement) || !place) return;
  if (event.isComposing || event.shiftKey) return;
  const { row, column } = place;
  const to = {
    ArrowUp: isAt(input, 0) && [row - 1, column],
    ArrowDown: isAt(input, input.value.length) && [row + 1, column],
    Enter: column ? [row + 1, 0] : [row, 1],
  }[event.key];
  if (!to) return;
  event.preventDefault();
  const next = table.querySelector(`textarea[data-row="${to[0]}"][data-column="${to[1]}"]`);
  if (next instanceof HTMLElement) next.focus();
};

/** For when the control that had the focus has gone. */
export const focusWork = () =>
  (activityOf().takes === "list" ? views[0].sides[0].input : byId("story")).focus();

showWrong.onchange = () => {
  table.classList.toggle("with-wrong", showWrong.checked);
  showRows(true);
};
byId("clear").onclick = () => {
  replaceList({ rows: [] });
  focusWork();
};
byId("save-list").onclick = () =>
  download(`${state.name}.txt`, new Blob([savedList()], { type: "text/plain" }));

onChange(showRows);
onResult(showFindings);
showRows();
