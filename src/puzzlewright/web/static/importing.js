// Pasted text or a file -> the rows, the story or a saved puzzle.

/** @import { Reply } from "./types" */
import { carrying, keep } from "./album.js";
import { announce, base64Of, byId, counted, download, fill, make } from "./dom.js";
import { showRoles } from "./columns.js";
import { addPictures, isPicture } from "./pictures.js";
import { showProblems } from "./problems.js";
import {
  activityOf,
  adjust,
  catalogue,
  change,
  changeRows,
  freshList,
  onChange,
  state,
  withOptions,
} from "./store.js";
import { focusFirstRow } from "./table.js";
import { ask, status } from "./work.js";

const draft = byId("draft", HTMLTextAreaElement);
const [columns, separator] = ["columns", "separator"].map((id) => byId(id, HTMLInputElement));
/** The last thing read, to read again with other columns. @type {object | undefined} */
let lastRead;
const sheet = byId("sheet", HTMLSelectElement);
const header = byId("header", HTMLInputElement);
/** What the teacher has said of it. @type {{ sheet?: string, header?: boolean }} */
let said = {};

/** @param {typeof said} kept */
function startAfresh(kept = {}) {
  columns.value = separator.value = "";
  said = kept;
}

/**
 * After a refusal the controls stay, since another sheet or the header may be the way out.
 * @param {{ sheet?: string, sheets?: string[], header?: boolean | null, refused?: boolean }} reply
 */
function showReading(reply) {
  if (reply.refused && Object.keys(said).length) return;
  const titles = reply.sheets ?? [];
  sheet.replaceChildren(...titles.map((value) => make("option", { value }, value)));
  sheet.value = reply.sheet ?? "";
  byId("sheet-field").hidden = titles.length < 2;
  header.checked = Boolean(reply.header);
  byId("header-field").hidden = typeof reply.header !== "boolean";
}

/** @param {string} name */
function showPanel(name) {
  for (const panel of ["paste", "ready"]) {
    byId(`${panel}-panel`).hidden = panel !== name;
    byId(`open-${panel}`).ariaExpanded = String(panel === name);
  }
}

/**
 * @param {string} summary
 * @param {Reply["problems"]} problems
 */
export function report(summary, problems = [], canReread = false) {
  byId("import-report").hidden = !summary;
  byId("import-summary").textContent = summary;
  byId("reread").hidden = byId("reading").hidden = !canReread;
  showProblems(
    byId("import-problems"),
    problems.map((problem) => ({ ...problem, fixes: [] })),
  );
  announce(summary);
}

/**
 * @param {object} source
 * @param {number} [at] The row to insert at. Without it, the list is replaced.
 */
async function read(source, at) {
  report(
    status.stage === "loading"
      ? "Your list will be read as soon as the engine has loaded…"
      : "Reading…",
    [],
    source === lastRead,
  );
  const how = { columns: columns.value || null, separator: separator.value || null };
  const reply = await ask({ action: "read", ...source, ...how, ...said });
  lastRead = source;
  showReading(reply);
  showRoles(at === undefined ? (reply.columns ?? []) : [], (chosen) => {
    columns.value = chosen;
    read(source);
  });
  if (reply.refused) {
    report("Nothing was read.", reply.problems, true);
    return false;
  }
  keep(reply.pictures);
  if (reply.saved) {
    const { name, saved, activity, code, rows = state.rows, story = state.story } = reply;
    const options = withOptions(activityOf(activity), { ...reply.options, rows: "", pick: null });
    change({ ...freshList(), name, saved, activity, code, rows, story, options });
    report("Your saved puzzle is open, and has been proved again.");
  } else if (reply.story) {
    change({ story: reply.story });
  } else {
    const { name, rows, stored } = reply;
    if (at === undefined) change({ ...freshList(), name, rows, stored });
    else changeRows([...state.rows.slice(0, at), ...rows, ...state.rows.slice(at)]);
    report(
      `Read ${counted(reply.rows.length, "row")}: ${reply.layout}.`,
      reply.problems,
      at === undefined,
    );
  }
  return true;
}

/**
 * The text stays in its box until it has been read, so that nothing can lose it.
 * @param {number} [at]
 */
async function readDraft(at) {
  const text = state.draft;
  startAfresh();
  const slow = setTimeout(() => showPanel("paste"), 300);
  const done = await read({ text }, at);
  clearTimeout(slow);
  const hadFocus = byId("paste-panel").contains(document.activeElement);
  showPanel(done ? "" : "paste");
  if (done && state.draft === text) adjust({ draft: "" });
  if (done && hadFocus) focusFirstRow();
}

/** @param {File | undefined} file */
async function readFile(file) {
  if (!file) return;
  const data = await base64Of(file, catalogue.limits.bytes);
  startAfresh();
  await read({ data, name: file.name, wanted: activityOf().takes });
}

/**
 * A list may come together with the pictures that it names.
 * @param {FileList | null} chosen
 * @param {EventTarget | null} target
 */
async function readFiles(chosen, target = null) {
  const files = [...(chosen ?? [])];
  const pictures = activityOf().takes === "list" ? files.filter(isPicture) : [];
  await readFile(files.find((it) => !pictures.includes(it)));
  if (pictures.length) await addPictures(pictures, target, report);
}

document.addEventListener("paste", (event) => {
  const text = event.clipboardData?.getData("text/plain") ?? "";
  const target = /** @type {HTMLElement} */ (event.target);
  const isElsewhere = target.matches("input, textarea") && !target.dataset.row;
  // Cells from a spreadsheet come with a picture of themselves. A file may come with its name.
  const files = event.clipboardData?.files ?? null;
  if (files?.length && !isElsewhere && (!text.trim() || text.includes(files[0].name))) {
    event.preventDefault();
    return readFiles(files, target);
  }
  if (
    isElsewhere ||
    activityOf().takes !== "list" ||
    !/\S[^]*(\t|\n| \| )[^]*\S/.test(text.slice(0, 2000))
  )
    return;
  event.preventDefault();
  adjust({ draft: text });
  readDraft(
    target.dataset.row && !state.example && state.rows.length
      ? Number(target.dataset.row)
      : undefined,
  );
});
document.addEventListener("dragover", (event) => {
  if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
});
document.addEventListener("drop", (event) => {
  if (!event.dataTransfer?.files.length) return;
  event.preventDefault();
  readFiles(event.dataTransfer.files, event.target);
});

const file = byId("file", HTMLInputElement);
byId("open-file").onclick = () => file.click();
file.onchange = () => readFiles(file.files).then(() => (file.value = ""));

const pictureFiles = byId("picture-files", HTMLInputElement);
/** @param {EventTarget | null} cell */
function choosePictures(cell) {
  pictureFiles.onchange = () =>
    readFiles(pictureFiles.files, cell).then(() => (pictureFiles.value = ""));
  pictureFiles.click();
}
byId("add-pictures").onclick = () => choosePictures(null);
byId("rows").addEventListener("click", ({ target }) => {
  if (target instanceof Element && target.matches(".add-picture")) choosePictures(target);
});

for (const panel of ["paste", "ready"]) {
  byId(`open-${panel}`).onclick = () => {
    showPanel(byId(`${panel}-panel`).hidden ? panel : "");
    byId(panel === "paste" ? "draft" : "topic-search").focus();
  };
}
draft.oninput = () => adjust({ draft: draft.value });
byId("use-draft").onclick = () => readDraft();
byId("add-draft").onclick = () => readDraft(state.rows.length);
byId("read-again").onclick = () => lastRead && read(lastRead);
sheet.onchange = () => {
  startAfresh({ sheet: sheet.value });
  if (lastRead) read(lastRead);
};
header.onchange = () => {
  said = { ...said, header: header.checked };
  if (lastRead) read(lastRead);
};
byId("dismiss").onclick = () => (report(""), focusFirstRow());
byId("swap").onclick = () => {
  const hadWrong = state.rows.some((row) => row.slice(2).some(Boolean));
  changeRows(state.rows.map(([question = "", answer = ""]) => [answer, question]));
  if (hadWrong)
    report(
      "The wrong answers belonged to the other side, so they are gone. Undo brings them back.",
    );
};
byId("clear").onclick = () => {
  change({ ...freshList(), name: "list", rows: [] });
  report("");
  focusFirstRow();
};
// This needs no engine, so a list can always be rescued.
byId("save-list").onclick = () => {
  const lines = state.rows.map((row) => row.join("\t").trimEnd());
  lines.push(...carrying(state.rows));
  download(`${state.name}.txt`, new Blob([lines.join("\n"), "\n"], { type: "text/plain" }));
};

onChange(() => fill(draft, state.draft));
fill(draft, state.draft);
showPanel(state.draft ? "paste" : "");
