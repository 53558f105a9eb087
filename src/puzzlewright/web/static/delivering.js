// The puzzle -> paper and files. Nothing leaves here unasked unless it is current, and whatever
// becomes of a build is left on the screen.

/** @import { Problem, Results } from "./types" */
import { byId, download, make } from "./dom.js";
import { currentProblems, showProblems } from "./problems.js";
import { activityOf, catalogue, optionsOf } from "./store.js";
import { say } from "./words.js";
import { ask, jobFor, onResult, results, side } from "./work.js";

/** @type {Record<string, string>} */
const TYPES = {
  pdf: "application/pdf",
  png: "image/png",
  html: "text/html",
  json: "application/json",
  txt: "text/plain",
  docx: "application/vnd.openxmlformats-officedocument.wordprocessingml.document",
};
const outputs = [...byId("outputs").querySelectorAll("button")];
const bar = byId("making", HTMLProgressElement);
const earlier = byId("earlier");
/** @type {{ button: HTMLButtonElement } | undefined} */
let build;
/** @type {Results | undefined} The puzzle that the outcome is about, if it is to go with that. */
let outcomeOf;

/** An iPad, which calls itself a Mac, has a PDF viewer but prints only a frame's first page. */
const canPrint = () =>
  navigator.pdfViewerEnabled && !(/^(Mac|iP)/.test(navigator.platform) && navigator.maxTouchPoints);

/**
 * A pack leaves out what does not suit, so it does not need the chosen activity to.
 * @param {HTMLButtonElement} button
 */
function isOffered(button) {
  const preview = results.previews[side];
  return !build && Boolean("pack" in button.dataset ? preview : preview?.pictures);
}

function show() {
  if (outcomeOf && outcomeOf !== results) tell("");
  byId("building").hidden = !build;
  for (const button of outputs) {
    // Not `disabled`, which would drop the keyboard's focus at each change.
    button.ariaDisabled = String(!isOffered(button));
    button.ariaBusy = String(button === build?.button);
    button.hidden = !activityOf().formats.includes(button.dataset.format ?? "");
  }
}

/**
 * @param {string} text
 * @param {Problem[]} problems
 * @param {Results} [about]
 */
function tell(text, problems = [], about) {
  outcomeOf = about;
  byId("outcome-text").textContent = text;
  showProblems(byId("outcome-problems"), problems);
  earlier.hidden = true;
  earlier.onclick = null;
}

/** The last step, setting the pages, cannot be measured. */
function showProgress({ done = 0, total = 0 }) {
  if (done < total) bar.value = done / total;
  else bar.removeAttribute("value");
  byId("building-text").textContent =
    done < total ? say("sheet.made", { done, total }) : say("sheet.making");
}

function endBuild() {
  if (byId("building").contains(document.activeElement)) build?.button.focus();
  build = undefined;
  show();
}

/** @param {Blob} pdf */
function print(pdf) {
  const old = document.querySelector("iframe");
  if (old) URL.revokeObjectURL(old.src);
  old?.remove();
  const src = URL.createObjectURL(pdf);
  const frame = make("iframe", { src, title: say("sheet.printing"), tabIndex: -1 });
  frame.onload = () => frame.contentWindow?.print();
  document.body.append(frame);
}

/**
 * @param {HTMLButtonElement} button
 * @param {Record<string, any>} file
 */
function handOver(button, { name, data }) {
  const bytes = Uint8Array.from(atob(data), (char) => char.charCodeAt(0));
  const content = new Blob([bytes], { type: TYPES[name.split(".").pop()] });
  if ("print" in button.dataset && canPrint()) print(content);
  else download(name, content);
}

/**
 * Asks step by step, and so gives no reply if it is cancelled.
 * @param {HTMLButtonElement} button
 */
async function built(button) {
  const { format = "pdf", pages = side } = button.dataset;
  const each = catalogue.activities.map((activity) => [activity.name, optionsOf(activity)]);
  const pack = "pack" in button.dataset ? Object.fromEntries(each) : null;
  const request = { action: "file", job: jobFor(), format, pages, pack, stepwise: true };
  const own = (build = { button });
  showProgress({});
  show();
  for (let reply = await ask(request); build === own; reply = await ask(request)) {
    if (!reply.progress) return reply;
    showProgress(reply.progress);
  }
}

/** @param {HTMLButtonElement} button */
async function deliver(button) {
  if (!isOffered(button)) return;
  const [before, known] = [results, currentProblems() ?? []];
  tell("");
  const reply = await built(button);
  if (!reply) return;
  endBuild();
  const about = results === before ? before : undefined;
  if (reply.refused) {
    const errors = reply.problems.filter((it) => it.severity === "error");
    return tell(say("sheet.not-made"), errors, about);
  }
  const news = reply.problems.filter((it) => !known.some((old) => old.kind === it.kind));
  const finish = () => {
    tell("", news, results);
    handOver(button, reply);
  };
  if (about) return finish();
  tell(say("sheet.changed"));
  earlier.hidden = false;
  earlier.onclick = finish;
}

for (const button of outputs) button.onclick = () => deliver(button);
byId("cancel").onclick = () => {
  endBuild();
  tell(say("sheet.cancelled"), [], results);
};
document.addEventListener("keydown", (event) => {
  if (event.key !== "p" || !(event.ctrlKey || event.metaKey)) return;
  event.preventDefault();
  deliver(byId(`print-${side}`, HTMLButtonElement));
});
onResult(show);
