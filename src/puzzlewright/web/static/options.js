// The chosen activity's settings -> a form.

/** @import { Option, Value } from "./types" */
import { PRIVATE, byId, fill, make, wholeIn } from "./dom.js";
import { useAllRows, usesSomeRows } from "./list.js";
import { activityOf, onChange, optionsOf, setOption } from "./store.js";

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
    number: () => wholeIn(input),
    text: () => input.value,
  }[option.kind];
  control.oninput = () => setOption(option.name, read());
  const label = make("label", { htmlFor: id }, option.label);
  const view = make("div", { className: `field ${option.kind}` }, label, control);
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
    document.body.dataset.takes = activity.takes;
  }
  // A fix for one activity may have chosen rows, and they stay chosen for the next.
  byId("some-rows").hidden = !usesSomeRows();
  const values = optionsOf(activity);
  for (const { option, show } of fields)
    show(option.name in values ? values[option.name] : option.default);
}

byId("use-all-rows").onclick = useAllRows;
onChange(showForm);
showForm();
