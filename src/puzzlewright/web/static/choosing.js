// The catalogue -> the choice of activity, and a form made from that activity's settings.

/** @import { Option, Value } from "./types" */
import { PRIVATE, byId, fill, make } from "./dom.js";
import { activityOf, catalogue, change, onChange, optionsOf, setOption } from "./store.js";
import { onResult, results } from "./work.js";

const choices = catalogue.activities.map((activity) => {
  const input = make("input", {
    type: "radio",
    name: "activity",
    value: activity.name,
    ariaLabel: activity.title,
  });
  input.onchange = () => change({ activity: activity.name }, "activity");
  input.setAttribute("aria-describedby", `verdict-${activity.name}`);
  const verdict = make("span", { className: "verdict", id: `verdict-${activity.name}` });
  const label = make(
    "label",
    { className: "activity" },
    input,
    make("span", { className: "name" }, activity.title),
    verdict,
  );
  byId("activities").append(label);
  return { activity, input, label, verdict };
});

function showVerdicts() {
  for (const { activity, label, verdict } of choices) {
    const reply = results.suits[activity.name];
    if (!reply) continue;
    const fault = reply.problems.find((problem) => problem.severity === "error");
    label.dataset.suits = String(!fault);
    // A fault in the list itself is spelt out on its row, and need not be under every activity.
    const isOnItsRow = results.check?.problems.some(
      (it) => it.rows.length && it.message === fault?.message,
    );
    const reason = isOnItsRow ? `Fix row ${fault?.rows[0]} first.` : fault?.message;
    verdict.textContent = reason ?? (activity.takes === "list" ? "Suits" : "Story");
  }
}

/**
 * @param {Option} option
 * @returns {{ view: HTMLElement, show: (value: Value) => void }}
 */
function field(option) {
  const id = `option-${option.name}`;
  const input = make("input", { id, ...PRIVATE, required: option.required });
  const select = make(
    "select",
    { id },
    ...option.choices.map(([value, text]) => make("option", { value: String(value) }, text)),
  );
  const control = option.kind === "choice" ? select : input;
  input.type = { choice: "", switch: "checkbox", number: "number", text: "text" }[option.kind];
  if (option.kind === "number") Object.assign(input, { min: option.least, max: option.most });
  if (option.kind === "text") input.dir = "auto";
  const read = {
    choice: () => option.choices[select.selectedIndex][0],
    switch: () => input.checked,
    number: () => (input.value ? Math.round(Number(input.value)) : null),
    text: () => input.value,
  }[option.kind];
  control.oninput = () => setOption(option.name, read());
  const view = make(
    "div",
    { className: `field ${option.kind}` },
    make("label", { htmlFor: id }, option.label),
    control,
  );
  // A choice explains itself.
  if (option.kind !== "choice") {
    view.append(make("p", { className: "hint", id: `${id}-help` }, option.help));
    control.setAttribute("aria-describedby", `${id}-help`);
  }
  const show = (/** @type {Value} */ value) => {
    if (option.kind === "switch") input.checked = Boolean(value);
    else fill(control, String(value ?? ""));
  };
  return { view, show };
}

/** @type {({ option: Option } & ReturnType<typeof field>)[]} */
let fields = [];
let formFor = "";

function showForm() {
  const activity = activityOf();
  if (formFor !== activity.name) {
    formFor = activity.name;
    fields = activity.options.map((option) => ({ option, ...field(option) }));
    byId("usual-options").replaceChildren(
      ...fields.filter((it) => !it.option.rare).map((it) => it.view),
    );
    byId("rare-options").replaceChildren(
      ...fields.filter((it) => it.option.rare).map((it) => it.view),
    );
    byId("summary").textContent = activity.summary;
    document.body.dataset.takes = activity.takes;
  }
  const values = optionsOf(activity);
  for (const { option, show } of fields)
    show(option.name in values ? values[option.name] : option.default);
  for (const choice of choices) choice.input.checked = choice.activity === activity;
}

onChange(showForm);
onResult(showVerdicts);
showForm();
