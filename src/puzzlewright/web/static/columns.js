// A file's columns -> a choice of what each one holds.

/** @import { Column } from "./types" */
import { byId, make } from "./dom.js";
import { catalogue } from "./store.js";
import { say } from "./words.js";

const SIDES = ["question", "answer"];

/**
 * The question and the answer may trade places. No other role is ever handed on, and once either is
 * chosen, the only wrong answers are those that the teacher chose too.
 * @param {Column[]} columns
 * @param {Column} changed
 * @param {Column["role"]} role
 * @param {number[]} wrong
 * @returns {Column[]}
 */
function reassigned(columns, changed, role, wrong) {
  /** @param {Column} it */
  function roleOf(it) {
    if (it === changed) return role;
    if (!SIDES.includes(role)) return it.role;
    if (it.role === role) return SIDES.includes(changed.role) ? changed.role : "";
    return it.role === "wrong" && !wrong.includes(it.number) ? "" : it.role;
  }
  return columns.map((it) => ({ ...it, role: roleOf(it) }));
}

/**
 * @param {Column[]} columns
 * @param {string} role
 */
const numbersOf = (columns, role) =>
  columns.filter((it) => it.role === role).map((it) => it.number);

/** What is still to be chosen before the file can be read. @param {Column[]} columns */
function wanted(columns) {
  const { wrong: most } = catalogue.limits;
  if (!numbersOf(columns, "question").length) return say("opening.choose-question");
  if (!numbersOf(columns, "answer").length) return say("opening.choose-answer");
  return numbersOf(columns, "wrong").length > most
    ? say("opening.choose-fewer", { count: most })
    : "";
}

/**
 * Two columns need no choice: "Swap sides" does that.
 * @param {Column[]} columns
 * @param {number[]} wrong The columns that the teacher has chosen for wrong answers.
 * @param {(chosen: string, wrong: number[]) => void} readAgain
 */
export function showRoles(columns, wrong, readAgain) {
  const selects = (columns.length > 2 ? columns : []).map(({ number, role }, at) => {
    // Only a heading makes a column "also", and only another role unmakes it.
    const options = [...SIDES, "wrong", role === "also" ? role : ""].map((value) =>
      make("option", { value }, say(value ? `opening.holds-${value}` : "opening.unused")),
    );
    const select = make("select", { id: `column-${number}` }, ...options);
    select.onchange = () => choose(columns[at], /** @type {Column["role"]} */ (select.value));
    return select;
  });

  /**
   * @param {Column} column
   * @param {Column["role"]} role
   */
  function choose(column, role) {
    wrong = [
      ...wrong.filter((it) => it !== column.number),
      ...(role === "wrong" ? [column.number] : []),
    ];
    columns = reassigned(columns, column, role, wrong);
    show();
    const numbers = [...SIDES, "wrong"].flatMap((it) => numbersOf(columns, it));
    if (!wanted(columns)) readAgain(numbers.join(","), wrong);
  }

  function show() {
    selects.forEach((select, at) => (select.value = columns[at].role));
    const text = selects.length ? wanted(columns) : "";
    Object.assign(byId("roles-wanted"), { textContent: text, hidden: !text });
  }

  const fields = selects.map((select, at) => {
    const { heading, number, example } = columns[at];
    const name = [heading || say("opening.column", { number }), example].filter(Boolean).join(": ");
    return make("div", { className: "field" }, make("label", { htmlFor: select.id }, name), select);
  });
  const focused = document.activeElement?.id;
  byId("roles").replaceChildren(...fields);
  show();
  selects.find((it) => it.id === focused)?.focus();
}
