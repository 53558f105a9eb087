// Text or a file -> the rows, the story or a saved puzzle, and a report of how it was read.

/** @import { Reading, Reply } from "./types" */
import { keep } from "./album.js";
import { showRoles } from "./columns.js";
import { announce, byId, make } from "./dom.js";
import { insertRows, isOwn, replaceList, replaceWork, swapSides } from "./list.js";
import { showProblems } from "./problems.js";
import { activityOf, newCode, onChange, state, withOptions } from "./store.js";
import { focusWork } from "./table.js";
import { say } from "./words.js";
import { ask, status } from "./work.js";

/** @typedef {Reading & { reply: Reply & Record<string, any> }} Read */

const [columns, separator, header] = ["columns", "separator", "header"].map((id) =>
  byId(id, HTMLInputElement),
);
const sheet = byId("sheet", HTMLSelectElement);
/** By the name that the state has for each, so that undo brings back its report. @type {Map<string, Read>} */
const readings = new Map();
/** The one that the controls belong to. @type {Read | undefined} */
let shown;
let shownFor = state.reading;
/** Of the readings that would replace the list, only the last asked for may. */
let latest = 0;

/**
 * @param {string} summary
 * @param {Reply["problems"]} problems
 */
export function report(summary, problems = [], withControls = false) {
  const hadFocus = byId("import-report").contains(document.activeElement);
  byId("import-report").hidden = !summary;
  byId("import-summary").textContent = summary;
  byId("reading").hidden = !withControls;
  showProblems(
    byId("import-problems"),
    problems.map((problem) => ({ ...problem, fixes: [] })),
  );
  announce(summary);
  if (hadFocus && !withControls) focusWork();
}

/** @param {Reading["said"]} said */
const readAgain = (said, wrong = shown?.wrong ?? []) =>
  shown && read({ source: shown.source, said, wrong });

/** @param {Read} reading */
function showReading(reading) {
  const { said, wrong, reply } = (shown = reading);
  const titles = /** @type {string[]} */ (reply.sheets ?? []);
  sheet.replaceChildren(...titles.map((value) => make("option", { value }, value)));
  sheet.value = said.sheet ?? reply.sheet ?? "";
  byId("sheet-field").hidden = titles.length < 2;
  header.checked = said.header ?? Boolean(reply.header);
  byId("header-field").hidden = typeof reply.header !== "boolean";
  [columns.value, separator.value] = [said.columns ?? "", said.separator ?? ""];
  showRoles(reply.columns ?? [], wrong, (chosen, wrong) =>
    readAgain({ ...shown?.said, columns: chosen }, wrong),
  );
  report(reply.refused ? say("opening.nothing") : summaryOf(reply), reply.problems, true);
}

/** @param {Read["reply"]} reply */
const summaryOf = ({ rows, layout }) => say("opening.read", { count: rows.length, layout });

/**
 * A puzzle holds only the rows that it used. If they are all in the list, the rest stay too.
 * @param {Read["reply"]} reply
 */
function reopen({ name, saved, activity, code, rows, story, options: settings }) {
  const places = /** @type {string[][]} */ (rows ?? []).map(
    (row) => state.rows.findIndex((it) => it[0] === row[0] && it[1] === row[1]) + 1,
  );
  const isWithin = isOwn() && places.every(Boolean) && places.length < state.rows.length;
  const used = isWithin ? places.sort((a, b) => a - b).join(",") : "";
  const options = withOptions(activityOf(activity), { ...settings, rows: used, pick: null });
  const source = rows ? !isWithin && { rows } : story !== undefined && { story };
  replaceWork({ name, saved, activity, code, options, ...source });
  const kept = used && ` ${say("opening.puzzle-within", { count: places.length })}`;
  report(say("opening.puzzle") + kept);
}

/**
 * Says whether it was read.
 * @param {Reading} reading
 * @param {number} [at] The row to insert at. Without it, the list is replaced.
 */
export async function read(reading, at) {
  const { source, said } = reading;
  const [before, turn] = [
    shown?.source === source ? shown : undefined,
    at === undefined && ++latest,
  ];
  report(
    say(status.stage === "loading" ? "opening.waiting" : "opening.reading"),
    [],
    Boolean(before),
  );
  const reply = await ask({ action: "read", ...source, ...said });
  if (turn && turn !== latest) return false;
  keep(reply.pictures);
  if (reply.refused && at !== undefined) report(say("opening.nothing"), reply.problems);
  else if (reply.refused) {
    // The controls stay, since another sheet or the header may be the way out.
    const { sheets = reply.sheets, sheet, header, columns } = before?.reply ?? reply;
    const same = said.sheet === before?.said.sheet && { sheet, header, columns };
    showReading({ ...reading, reply: { ...same, ...reply, sheets } });
  } else if (reply.saved) reopen(reply);
  else if ("story" in reply) {
    replaceWork({ story: reply.story });
    report(say("opening.story"), reply.problems);
  } else if (at === undefined) {
    const [{ name, rows, stored }, id] = [reply, newCode()];
    const again = readings.get(state.reading)?.source === source;
    readings.set(id, { ...reading, reply });
    replaceList({ name, rows, stored, reading: id }, { again });
  } else {
    insertRows(at, reply.rows, reply.stored);
    report(summaryOf(reply), reply.problems);
  }
  return !reply.refused;
}

byId("read-again").onclick = () =>
  readAgain({
    ...shown?.said,
    columns: columns.value || undefined,
    separator: separator.value || undefined,
  });
sheet.onchange = () => readAgain({ sheet: sheet.value }, []);
header.onchange = () => readAgain({ ...shown?.said, header: header.checked });
byId("dismiss").onclick = () => (report(""), focusWork());
byId("clear").addEventListener("click", () => report(""));
byId("swap").onclick = () => {
  const isReread = !byId("import-report").hidden && !byId("reading").hidden;
  if (swapSides()) report(say("table.swapped"), [], isReread);
};

onChange(() => {
  if (state.reading === shownFor) return;
  const reading = readings.get((shownFor = state.reading));
  if (reading) showReading(reading);
  else report("");
});
