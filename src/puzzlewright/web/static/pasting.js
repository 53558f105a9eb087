// What is pasted, dropped or chosen -> where it is meant to go.

/** @import { Part } from "./types" */
import { announce, base64Of, byId, fill } from "./dom.js";
import { read, report } from "./importing.js";
import { fillDown, isOwn, placeOf, setCell, textAt } from "./list.js";
import { addPictures, isPicture } from "./pictures.js";
import { activityOf, adjust, catalogue, onChange, state } from "./store.js";
import { focusWork } from "./table.js";
import { say } from "./words.js";

const draft = byId("draft", HTMLTextAreaElement);
/** A spreadsheet quotes a cell that has a line break in it. */
const CELL = /"(?=(?:[^"\n]|"")*\n)((?:[^"]|"")*)"(?:\n|$)|(.*)(?:\n|$)/g;
/** The text that is being read from the box, which a second press must not add again. */
let underWay = "";

/** @param {string} name */
function showPanel(name) {
  for (const panel of ["paste", "ready"]) {
    byId(`${panel}-panel`).hidden = panel !== name;
    byId(`open-${panel}`).ariaExpanded = String(panel === name);
  }
}

/**
 * Below anything that is there already.
 * @param {string} text
 */
function putInBox(text) {
  const before = state.draft.replace(text, "").trimEnd();
  adjust({ draft: before ? `${before}\n${text}` : text });
}

/**
 * The text stays in its box until it has been read, so that nothing can lose it.
 * @param {string} text
 * @param {number} [at]
 */
async function readDraft(text, at) {
  if (text && text === underWay) return;
  underWay = text;
  const slow = setTimeout(() => showPanel("paste"), 300);
  const done = await read({ source: { text }, said: {}, wrong: [] }, at);
  clearTimeout(slow);
  underWay = "";
  if (done) adjust({ draft: state.draft.replace(text, "").trim() });
  const hadFocus = byId("paste-panel").contains(document.activeElement);
  showPanel(state.draft || !done ? "paste" : "");
  if (hadFocus && byId("paste-panel").hidden) focusWork();
}

/**
 * A list may come together with the pictures that it names.
 * @param {FileList | null} chosen
 * @param {EventTarget | null} target
 */
async function readFiles(chosen, target = null) {
  const [files, wanted] = [[...(chosen ?? [])], activityOf().takes];
  const pictures = wanted === "list" ? files.filter(isPicture) : [];
  const file = files.find((it) => !pictures.includes(it));
  try {
    const data = file && (await base64Of(file, catalogue.limits.bytes));
    if (file) await read({ source: { data, name: file.name, wanted }, said: {}, wrong: [] });
    if (pictures.length) await addPictures(pictures, target, report);
  } catch (fault) {
    if (!(fault instanceof DOMException)) throw fault;
    report(say("opening.unopened"));
  }
}

/**
 * @param {{ row: number, column: Part }} place
 * @param {string[]} texts
 */
function pasteColumn({ row, column }, texts) {
  const most = catalogue.limits.rows;
  if (row + texts.length > most) return report(say("opening.too-many-rows", { count: most }));
  fillDown(row, column, texts);
  announce(say("opening.pasted-down", { count: texts.length }));
}

/**
 * @param {HTMLTextAreaElement} input
 * @param {{ row: number, column: Part }} place
 * @param {string} text
 */
function pasteInCell(input, place, text) {
  const { row, column } = place;
  const cells = Array.from(text.trimEnd().matchAll(CELL))
    .filter((it) => it[0])
    .map((it) => it[1]?.replaceAll('""', '"') ?? it[2]);
  const isBarred = cells.every((it) => !it || it.includes(" | "));
  const isOne = cells.length < 2;
  const isFree = column === 0 && (state.example || !input.value);
  const isAnswered = column === 0 && !input.value && textAt(row, 1) !== "";
  const isRows = isOne ? isBarred && isFree : isBarred || (column === 0 && !isAnswered);
  if (text.trim().includes("\t") || isRows) {
    putInBox(text);
    return readDraft(text, isOwn() ? row : undefined);
  }
  if (!isOne)
    return pasteColumn(
      place,
      cells.map((it) => it.trim()),
    );
  const spaces = text.includes("\n") ? "" : text.slice(text.trimEnd().length);
  input.setRangeText(cells[0] + spaces, input.selectionStart, input.selectionEnd, "end");
  setCell(row, column, input.value);
}

/**
 * With a list of the teacher's own there, the box asks whether to replace it or add to it.
 * @param {string} text
 */
function pasteOutside(text) {
  putInBox(text);
  if (!isOwn()) return readDraft(text);
  showPanel("paste");
  draft.focus();
  announce(say("opening.pasted-in-box"));
}

document.addEventListener("paste", (event) => {
  const text = event.clipboardData?.getData("text/plain").replace(/\r\n?/g, "\n") ?? "";
  const [target, place] = [/** @type {HTMLElement} */ (event.target), placeOf(event.target)];
  if (!place && target.matches("input:not([type=checkbox], [type=radio]), textarea, dialog *"))
    return;
  // Cells from a spreadsheet come with a picture of themselves. A file may come with its name.
  const files = event.clipboardData?.files ?? null;
  if (files?.length && (!text.trim() || text.includes(files[0].name))) readFiles(files, target);
  else if (activityOf().takes !== "list" || !text.trim()) return;
  else if (place && target instanceof HTMLTextAreaElement) pasteInCell(target, place, text);
  else if (/\t|\n| \| /.test(text.trim())) pasteOutside(text);
  event.preventDefault();
});
document.addEventListener("dragover", (event) => {
  if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
});
document.addEventListener("drop", (event) => {
  if (!event.dataTransfer?.files.length) return;
  event.preventDefault();
  readFiles(event.dataTransfer.files, event.target);
});

/**
 * @param {string} id
 * @param {EventTarget | null} cell
 */
function chooseFiles(id, cell = null) {
  const chooser = byId(id, HTMLInputElement);
  chooser.onchange = () => {
    readFiles(chooser.files, cell);
    chooser.value = "";
  };
  return chooser;
}

const file = chooseFiles("file");
byId("open-file").onclick = () => file.click();
byId("add-pictures").onclick = () => chooseFiles("picture-files").click();
byId("rows").addEventListener("click", ({ target }) => {
  if (target instanceof Element && target.matches(".add-picture"))
    chooseFiles("picture-files", target).click();
});

for (const panel of ["paste", "ready"]) {
  byId(`open-${panel}`).onclick = () => {
    showPanel(byId(`${panel}-panel`).hidden ? panel : "");
    byId(panel === "paste" ? "draft" : "topic-search").focus();
  };
}
draft.oninput = () => adjust({ draft: draft.value });
byId("use-draft").onclick = () => readDraft(state.draft);
byId("add-draft").onclick = () => readDraft(state.draft, state.rows.length);

onChange(() => fill(draft, state.draft));
fill(draft, state.draft);
showPanel(state.draft ? "paste" : "");
