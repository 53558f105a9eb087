// Starts the page: the story, the code, undo, and the engine's progress.

import "./choosing.js";
import "./delivering.js";
import "./focus.js";
import "./options.js";
import { byId, fill } from "./dom.js";
import "./language.js";
import "./notices.js";
import "./pasting.js";
import "./presses.js";
import "./preview.js";
import "./ready-made.js";
import { change, history, newCode, onChange, redo, state, undo } from "./store.js";
import { say } from "./words.js";
import { onResult, reasonFor, start, status } from "./work.js";

const story = byId("story", HTMLTextAreaElement);
const code = byId("code", HTMLInputElement);
/** These keep the browser's own undo. */
const OWN_UNDO = "#draft, #ready-panel input, #reread input, dialog *";

function show() {
  fill(story, state.story);
  fill(code, state.code);
  byId("undo").ariaDisabled = String(!history.past.length);
  byId("redo").ariaDisabled = String(!history.future.length);
  byId("example-note").hidden = !state.example || Boolean(state.topic);
}

function showEngine() {
  const { stage, done = 0, total = 0, message } = status;
  const megabytes = total
    ? say("engine.megabytes", { done: Math.round(done / 1e6), total: Math.round(total / 1e6) })
    : "";
  const progress = byId("progress", HTMLProgressElement);
  const texts = {
    loading: say("engine.loading"),
    checking: say("engine.checking"),
    ready: "",
    failed: `${reasonFor(message)} ${say("engine.list-kept")}`,
  };
  document.body.dataset.engine = stage;
  if (byId("engine-text").textContent !== texts[stage])
    byId("engine-text").textContent = texts[stage];
  byId("engine-bytes").textContent = megabytes;
  // Once all has arrived there is nothing to measure, and a full bar would be untrue.
  if (done < total) progress.value = done / total;
  else progress.removeAttribute("value");
}

story.oninput = () => change({ story: story.value }, "story");
code.oninput = () => change({ code: code.value }, "code");
byId("shuffle").onclick = () => change({ code: newCode() });
byId("undo").onclick = undo;
byId("redo").onclick = redo;
byId("retry").onclick = start;
document.addEventListener("keydown", (event) => {
  const key = event.key?.toLowerCase();
  const hasOwnUndo = event.target instanceof Element && event.target.matches(OWN_UNDO);
  if (!(event.ctrlKey || event.metaKey) || !["z", "y"].includes(key) || hasOwnUndo) return;
  event.preventDefault();
  (key === "y" || event.shiftKey ? redo : undo)();
});

onChange(show);
onResult(showEngine);
show();
start();
