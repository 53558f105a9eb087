// A file's columns -> a choice of what each one holds.

/** @import { Column } from "./types" */
import { byId, make } from "./dom.js";
import { catalogue } from "./store.js";

const ROLES = { question: "Questions", answer: "Answers", wrong: "Wrong answers", "": "Not used" };

/**
 * There is one question and one answer, so a column that takes either role trades its own.
 * @param {Column[]} columns
 * @param {Column} changed
 * @param {Column["role"]} role
 */
function reassigned(columns, changed, role) {
  const isSingle = (/** @type {string} */ it) => it === "question" || it === "answer";
  const others = columns.filter((it) => it !== changed);
  const heir = isSingle(role)
    ? others.find((it) => it.role === role)
    : isSingle(changed.role) && others.find((it) => !isSingle(it.role));
  const roleOf = (/** @type {Column} */ it) =>
    it === changed ? role : it === heir ? changed.role : it.role;
  const numbers = ["question", "answer", "wrong"].flatMap((wanted) =>
    columns.filter((it) => roleOf(it) === wanted).map((it) => it.number),
  );
  return numbers.slice(0, 2 + catalogue.limits.wrong).join(",");
}

/**
 * Two columns need no choice: "Swap sides" does that.
 * @param {Column[]} columns
 * @param {(chosen: string) => void} readAgain
 */
export function showRoles(columns, readAgain) {
  const focused = document.activeElement?.id;
  const fields = (columns.length > 2 ? columns : []).map((column) => {
    const id = `column-${column.number}`;
    const options = Object.entries(ROLES).map(([value, text]) => make("option", { value }, text));
    // Only a heading gives a column this role.
    if (column.role === "also") options.push(make("option", { value: "also" }, "Also right"));
    const select = make("select", { id }, ...options);
    select.value = column.role;
    select.onchange = () =>
      readAgain(reassigned(columns, column, /** @type {Column["role"]} */ (select.value)));
    const name = [column.heading || `Column ${column.number}`, column.example]
      .filter(Boolean)
      .join(": ");
    return make("div", { className: "field" }, make("label", { htmlFor: id }, name), select);
  });
  byId("roles").replaceChildren(...fields);
  if (focused?.startsWith("column-")) document.getElementById(focused)?.focus();
}
