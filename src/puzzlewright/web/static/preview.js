// The puzzle -> its pages on screen, with what was proved and what is wrong.

/** @import { Previewed, Side } from "./types" */
import { announce, byId, make } from "./dom.js";
import { currentProblems, showProblems } from "./problems.js";
import { activityOf, catalogue, history, isFirstVisit } from "./store.js";
import { say } from "./words.js";
import { onResult, results, showSide, side } from "./work.js";

const preview = byId("preview");
/** @type {Previewed | undefined} */
let shown;

/** @param {Previewed} reply */
function showPages({ pictures = [], pages = 0, proof, problems }) {
  for (const image of preview.querySelectorAll("img")) URL.revokeObjectURL(image.src);
  const images = pictures.map((picture, index) =>
    make("img", {
      src: URL.createObjectURL(new Blob([picture], { type: "image/svg+xml" })),
      alt: say(`sheet.page-of-${side}`, { title: activityOf().title, page: index + 1, pages }),
    }),
  );
  const more = pages - images.length;
  preview.replaceChildren(
    ...images,
    ...(more ? [make("p", { className: "hint" }, say("sheet.more-pages", { count: more }))] : []),
  );
  byId("proof").replaceChildren(
    ...(proof ? [make("strong", {}, say("sheet.proved")), " ", proof] : []),
  );
  announce(proof ? say("sheet.ready") : say("sheet.refused", { reason: problems[0].message }));
}

function show() {
  const reply = results.previews[side];
  if (reply && reply !== shown) showPages((shown = reply));
  const waiting = isFirstVisit && !shown && !history.past.length ? "first" : "stale";
  preview.dataset.state = !reply ? waiting : reply.pictures ? "fresh" : "refused";
  byId("proof").classList.toggle("stale", !reply);
  const problems = currentProblems();
  if (problems) showProblems(byId("problems"), problems);
}

for (const input of byId("sides").querySelectorAll("input")) {
  input.onchange = () => showSide(/** @type {Side} */ (input.value));
}

if (isFirstVisit) {
  preview.dataset.state = "first";
  preview.append(make("img", { src: catalogue.firstSheet, alt: say("sheet.first") }));
}
onResult(show);
