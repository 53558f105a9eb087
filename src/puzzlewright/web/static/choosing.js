// The catalogue -> a picture of each activity to choose, grouped by how it is used.

import { byId, make } from "./dom.js";
import { activityOf, catalogue, change, onChange } from "./store.js";
import { say } from "./words.js";
import { onResult, results } from "./work.js";

const choices = catalogue.activities.map((activity) => {
  const { name, title, picture } = activity;
  const input = make("input", { type: "radio", name: "activity", value: name, ariaLabel: title });
  input.onchange = () => change({ activity: name }, "activity");
  input.setAttribute("aria-describedby", `verdict-${name}`);
  const verdict = make("span", { className: "verdict", id: `verdict-${name}` });
  const label = make(
    "label",
    { className: "activity", title: activity.summary },
    input,
    make("img", { src: picture, alt: "" }),
    make("span", { className: "name" }, title),
    verdict,
  );
  return { activity, input, label, verdict, reason: "" };
});

/** Those that suit the list, then any that take none, then the rest. @param {(typeof choices)[number]} it */
const rank = (it) => (it.reason ? 2 : Number(it.activity.takes !== "list"));

const groups = catalogue.uses.map((use) => {
  const members = choices.filter((it) => it.activity.use === use).sort((a, b) => rank(a) - rank(b));
  const place = make("div", { className: "activities" }, ...members.map((it) => it.label));
  byId("activities").append(
    make("fieldset", {}, make("legend", {}, say(`choosing.${use}`)), place),
  );
  return { members, place };
});

/** @param {(typeof choices)[number]} choice */
function showVerdict(choice) {
  const { activity, label, verdict } = choice;
  const reply = results.suits[activity.name];
  if (!reply) return;
  const fault = reply.problems.find((problem) => problem.severity === "error");
  // A fault in the list itself is spelt out on its row, and need not be under every activity.
  const isOnItsRow = results.check?.problems.some(
    (it) => it.rows.length && it.message === fault?.message,
  );
  const reason = !fault
    ? ""
    : isOnItsRow
      ? say("choosing.fix-row", { row: fault.rows[0] })
      : fault.message;
  if (label.dataset.suits && reason === choice.reason) return;
  choice.reason = reason;
  label.dataset.suits = String(!fault);
  label.title = reason || activity.summary;
  const suits = activity.takes === "list" ? say("choosing.suits") : say("choosing.story");
  const why = make("span", { className: "unseen" }, `. ${reason}`);
  verdict.replaceChildren(...(fault ? [say("choosing.not-yet"), why] : [suits]));
}

/** Nothing moves until every verdict is in, nor while a half-typed row suits nothing. */
function putSuitedFirst() {
  if (!choices.every((it) => results.suits[it.activity.name]) || choices.every(rank)) return;
  for (const { members, place } of groups) {
    const labels = [...members].sort((a, b) => rank(a) - rank(b)).map((it) => it.label);
    if (labels.every((it, at) => it === place.children[at])) continue;
    // To move the one with the focus would drop the focus, so the others move round it.
    const still = Math.max(
      0,
      labels.findIndex((it) => it.contains(document.activeElement)),
    );
    labels[still].before(...labels.slice(0, still));
    labels[still].after(...labels.slice(still + 1));
  }
}

function showChosen() {
  const chosen = activityOf();
  for (const { activity, input, reason } of choices) {
    input.checked = activity === chosen;
    if (activity === chosen) byId("unsuited").textContent = reason;
  }
  byId("summary").textContent = chosen.summary;
}

onChange(showChosen);
onResult(() => {
  choices.forEach(showVerdict);
  putSuitedFirst();
  showChosen();
});
showChosen();
