// The puzzle -> its pages on screen, on paper and in files. Nothing leaves here unless it is current.

/** @import { Previewed, Side } from "./types" */
import { announce, byId, counted, download, make } from "./dom.js";
import { currentProblems, showProblems } from "./problems.js";
import { activityOf, catalogue, history, isFirstVisit, optionsOf } from "./store.js";
import { ask, jobFor, onResult, results, showSide, side } from "./work.js";

/** @type {Record<string, string>} */
const TYPES = {
  pdf: "application/pdf",
  png: "image/png",
  docx: "application/vnd.openxmlformats-officedocument.wordprocessingml.document",
  html: "text/html",
  json: "application/json",
  txt: "text/plain",
};
const SIDES = { pupil: "Pupils’ page", key: "Key, page" };
const preview = byId("preview");
const outputs = [...byId("outputs").querySelectorAll("button")];
/** @type {Previewed | undefined} */
let shown;

const isCurrent = () => Boolean(results.previews[side]?.pictures);

/**
 * A pack leaves out what does not suit, so it does not need the chosen activity to.
 * @param {HTMLButtonElement} button
 */
const isOffered = (button) =>
  "pack" in button.dataset ? Boolean(results.previews[side]) : isCurrent();

/** @param {Previewed} reply */
function showPages({ pictures = [], pages = 0, proof, problems }) {
  for (const image of preview.querySelectorAll("img")) URL.revokeObjectURL(image.src);
  const images = pictures.map((picture, index) =>
    make("img", {
      src: URL.createObjectURL(new Blob([picture], { type: "image/svg+xml" })),
      alt: `${activityOf().title}. ${SIDES[side]} ${index + 1} of ${pages}. The PDF has its text.`,
    }),
  );
  const more = pages - images.length;
  preview.replaceChildren(
    ...images,
    ...(more ? [make("p", { className: "hint" }, `And ${counted(more, "page")} more.`)] : []),
  );
  byId("proof").replaceChildren(...(proof ? [make("strong", {}, "Proved: "), proof] : []));
  announce(proof ? "The sheet is ready, and proved." : `No sheet yet. ${problems[0].message}`);
}

function show() {
  const reply = results.previews[side];
  if (reply && reply !== shown) showPages((shown = reply));
  const waiting = isFirstVisit && !shown && !history.past.length ? "first" : "stale";
  preview.dataset.state = !reply ? waiting : isCurrent() ? "fresh" : "refused";
  byId("proof").classList.toggle("stale", !reply);
  const problems = currentProblems();
  if (problems) showProblems(byId("problems"), problems);
  for (const button of outputs) {
    // Not `disabled`, which would drop the keyboard's focus at each change.
    button.ariaDisabled = String(!isOffered(button));
    button.hidden = !activityOf().formats.includes(button.dataset.format ?? "");
  }
}

/** @param {Blob} pdf */
function print(pdf) {
  const old = document.querySelector("iframe");
  if (old) URL.revokeObjectURL(old.src);
  old?.remove();
  const frame = make("iframe", { src: URL.createObjectURL(pdf), title: "Printing", tabIndex: -1 });
  frame.onload = () => frame.contentWindow?.print();
  document.body.append(frame);
}

/** @param {HTMLButtonElement} button */
async function deliver(button) {
  if (!isOffered(button) || button.ariaBusy === "true") return;
  const { format = "pdf", pages = side } = button.dataset;
  const before = results;
  const each = catalogue.activities.map((activity) => [activity.name, optionsOf(activity)]);
  const pack = "pack" in button.dataset ? Object.fromEntries(each) : null;
  button.ariaBusy = "true";
  byId("making").hidden = false;
  const reply = await ask({ action: "file", job: jobFor(), format, pages, pack });
  button.ariaBusy = "false";
  byId("making").hidden = true;
  if (results !== before) return announce("The puzzle changed, so nothing was printed or saved.");
  if (reply.refused) return showProblems(byId("problems"), reply.problems);
  const bytes = Uint8Array.from(atob(reply.data), (char) => char.charCodeAt(0));
  const content = new Blob([bytes], { type: TYPES[reply.name.split(".").pop()] });
  // A phone cannot print a PDF from inside a page, so it gets the file.
  if ("print" in button.dataset && navigator.pdfViewerEnabled) print(content);
  else download(reply.name, content);
}

for (const button of outputs) button.onclick = () => deliver(button);
for (const input of byId("sides").querySelectorAll("input")) {
  input.onchange = () => showSide(/** @type {Side} */ (input.value));
}
document.addEventListener("keydown", (event) => {
  if (event.key !== "p" || !(event.ctrlKey || event.metaKey)) return;
  event.preventDefault();
  deliver(byId(`print-${side}`, HTMLButtonElement));
});

if (isFirstVisit) {
  preview.dataset.state = "first";
  preview.append(
    make("img", { src: "first.svg", alt: "An answer maze made from the example list." }),
  );
}
onResult(show);
