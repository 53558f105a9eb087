// Every way in which the list can change. Each is one step to undo, and whatever takes the place of
// the teacher's own work first sets that aside.

/** @import { List, Part, State } from "./types" */
import { carrying } from "./album.js";
import { catalogue, change, newCode, state } from "./store.js";

const ALSO = "also: ";
/** It tells read/formats/saved_list.py that there is nothing to guess. */
const SAVED_LIST = "[Puzzlewright]: list";

/** @type {List} */
const EMPTY = {
  name: "list",
  rows: [],
  stored: [],
  made: [],
  example: false,
  topic: null,
  edited: false,
  reading: "",
};

/** @param {string[]} cells */
const trimmed = (cells) => cells.slice(0, Math.max(2, cells.map(Boolean).lastIndexOf(true) + 1));

/**
 * A row's question, answer and wrong answers, and its further right answers with bars between.
 * @param {string[]} row
 */
export function partsOf(row = []) {
  const last = row.slice(2).pop();
  if (!last?.startsWith(ALSO)) return { cells: trimmed(row), also: "" };
  const also = last.slice(ALSO.length).replaceAll(` | ${ALSO}`, " | ");
  return { cells: trimmed(row.slice(0, -1)), also };
}

/**
 * @param {number} row
 * @param {Part} column
 */
export function textAt(row, column) {
  const { cells, also } = partsOf(state.rows[row]);
  return column === "also" ? also : (cells[column] ?? "");
}

/**
 * The cell that an element of the table stands for.
 * @param {EventTarget | null} target
 * @returns {{ row: number, column: Part } | undefined}
 */
export function placeOf(target) {
  const { row, column } = target instanceof HTMLElement ? target.dataset : {};
  if (row) return { row: Number(row), column: column === "also" ? column : Number(column) };
}

export const countOf = (rows = state.rows) =>
  rows.filter((row) => row.some((cell) => cell.trim())).length;

/** Whether there is anything in the list that the teacher typed or brought. */
export const isOwn = () => !state.example && countOf() > 0;

const madeRows = () => (state.topic ? state.rows : state.made);

/**
 * What a topic added to a row was meant for its question and answer, so it goes when they change.
 * @param {string[] | undefined} row
 * @param {Part} column
 * @param {string} text
 */
function withCell(row = [], column, text) {
  let { cells, also } = partsOf(row);
  const isChanged = (column === 0 || column === 1) && cells[column] !== text;
  const made = isChanged && madeRows().find((it) => it[0] === row[0] && it[1] === row[1]);
  if (made) {
    cells = cells.filter((cell, at) => at < 2 || !made.includes(cell, 2));
    if (also === partsOf(made).also) also = "";
  }
  if (column === "also") also = text;
  else cells[column] = text;
  const whole = Array.from({ length: Math.max(2, cells.length) }, (_, at) => cells[at] ?? "");
  return [...whole, also && ALSO + also.replaceAll(" | ", ` | ${ALSO}`)];
}

/** @param {string[][]} rows */
const edited = (rows) => ({ rows, made: madeRows(), example: false, topic: null, edited: true });

/**
 * @param {string[][]} rows
 * @param {string} [group]
 */
export const changeRows = (rows, group) => change(edited(rows), group);

/**
 * @param {number} row
 * @param {Part} column
 * @param {string} text
 * @param {string} [group]
 */
export function setCell(row, column, text, group) {
  const rows = [...state.rows];
  rows[row] = withCell(rows[row], column, text);
  changeRows(rows, group);
}

/**
 * @param {number} row
 * @param {Part} column
 * @param {string[]} texts
 */
export function fillDown(row, column, texts) {
  const rows = [...state.rows];
  texts.forEach((text, down) => (rows[row + down] = withCell(rows[row + down], column, text)));
  const isLost = texts.some((text, down) => ![text, ""].includes(textAt(row + down, column)));
  change({ ...edited(rows), aside: isLost ? listAside() : state.aside });
}

/**
 * @param {number} at
 * @param {string[][]} rows
 * @param {string[][]} stored
 */
export function insertRows(at, rows, stored) {
  const all = [...state.rows.slice(0, at), ...rows, ...state.rows.slice(at)];
  change({ ...edited(all), stored: [...state.stored, ...stored] });
}

/** @param {number} index */
export const deleteRow = (index) => changeRows(state.rows.filter((_, at) => at !== index));

/** Wrong and further right answers belong to the other side. Says whether there were any. */
export function swapSides() {
  const isLost = state.rows.some((row) => row.slice(2).some(Boolean));
  const rows = state.rows.map(([question = "", answer = ""]) => [answer, question]);
  const stored = state.stored.map((it) => [it[1], it[0], it[3], it[2]]);
  change({ ...edited(rows), stored, aside: isLost ? listAside() : state.aside });
  return isLost;
}

/** A list that was only read can be read again, so it never displaces one that was edited. */
function listAside(before = state.aside) {
  if (!isOwn() || (before?.edited && !state.edited)) return before;
  const { name, rows, stored, made, edited, reading, code } = state;
  return { ...before, ...EMPTY, name, rows, stored, made, edited, reading, code };
}

/** Rows chosen from one list mean nothing in another. */
const unchosen = () => ({ ...state.options, "": { ...state.options[""], rows: "", pick: null } });

export const usesSomeRows = () => Boolean(state.options[""]?.rows || state.options[""]?.pick);
export const useAllRows = () => change({ options: unchosen() });

/**
 * The changes, and with them the setting aside of any work that they would replace.
 * @param {Partial<State>} changes
 * @returns {Partial<State>}
 */
function sparing(changes, before = state.aside) {
  const isReplaced = changes.rows && JSON.stringify(changes.rows) !== JSON.stringify(state.rows);
  const aside = isReplaced ? listAside(before) : before;
  const spare = [changes.story ?? state.story, ...Object.values(catalogue.stories), ""];
  const story = spare.includes(state.story) ? null : { story: state.story };
  return { ...changes, aside: story ? { ...aside, ...story } : aside };
}

/**
 * @param {Partial<State>} changes With `rows` if the list is replaced, or `story` if the story is.
 * @param {string} [group]
 */
export const replaceWork = (changes, group) =>
  change(sparing({ ...(changes.rows && EMPTY), ...changes }), group);

/**
 * @param {Partial<List> & Pick<List, "rows">} list
 * @param {{ group?: string, again?: boolean }} how `again` if it is the same source, read otherwise.
 */
export function replaceList(list, { group, again } = {}) {
  if (!again) return replaceWork({ ...list, code: newCode(), options: unchosen() }, group);
  const shared = { ...state.options[""], rows: "" };
  const changes = { ...EMPTY, ...list, options: { ...state.options, "": shared } };
  change(state.edited ? sparing(changes) : changes);
}

export function bringBack() {
  const back = { ...state.aside, ...(state.aside?.rows && { options: unchosen() }) };
  change(sparing(back, null));
}

/**
 * Tabs between cells, quoted as a spreadsheet would. It needs no engine, so a list can always be
 * rescued. A cell's further lines are indented, so that none is taken for anything else.
 */
export function savedList() {
  const quoted = (/** @type {string} */ cell) =>
    /["\t\n\r]/.test(cell) ? `"${cell.replaceAll('"', '""').replace(/\r\n?|\n/g, "\n ")}"` : cell;
  const lines = state.rows.map(([question = "", answer = "", ...more]) =>
    trimmed([question, answer, ...more])
      .map(quoted)
      .join("\t"),
  );
  return [...lines, SAVED_LIST, ...carrying(state.rows), ""].join("\n");
}
