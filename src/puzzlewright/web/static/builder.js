// The dialog in which a diagram is chosen by its picture and given its values.

/** @import { DiagramForm, FoundDiagram } from "./types" */
import { PRIVATE, byId, make } from "./dom.js";
import { catalogue } from "./store.js";
import { say } from "./words.js";
import { ask, jobFor } from "./work.js";

const dialog = byId("builder", HTMLDialogElement);
const drawing = byId("builder-drawing", HTMLImageElement);
const [forms, fields, cause, insert] = ["forms", "fields", "cause", "insert"].map((it) =>
  byId(`builder-${it}`),
);
let form = catalogue.diagrams[0];
/** Settles once the latest values are drawn or refused. */
let drawn = Promise.resolve(false);

/** @param {string} svg */
export const addressOfDrawing = (svg) => `data:image/svg+xml,${encodeURIComponent(svg)}`;

/**
 * @param {string[]} texts
 * @returns {Promise<{ found?: FoundDiagram[][], problems: { message: string }[] }>}
 */
export const findDiagrams = (texts) =>
  ask({ action: "diagrams", job: { ...jobFor(), pictures: {}, saved: null }, texts });

const inputs = () => [...fields.querySelectorAll("input")];

const typed = () =>
  form.typed.replace(/\{(\w+)\}/g, (_, name) =>
    (inputs().find((it) => it.name === name)?.value ?? "").trim(),
  );

/** @param {string} text */
async function draw(text) {
  if (text !== typed()) return false;
  const reply = await findDiagrams([text]);
  if (text !== typed()) return false;
  const found = reply.found?.[0].find((it) => it.typed === text);
  const examples = form.fields.map((it) => `“${it.example}”`).join(", ");
  const why = reply.problems[0]?.message || found?.cause || say("builder.give", { examples });
  if (found?.picture)
    Object.assign(drawing, { src: addressOfDrawing(found.picture), alt: found.seen });
  drawing.hidden = !found?.picture;
  cause.textContent = found?.picture ? "" : say("builder.undrawn", { why });
  insert.ariaDisabled = String(drawing.hidden);
  return !drawing.hidden;
}

function redraw() {
  const text = typed();
  byId("builder-typed").textContent = say("builder.typed", { text });
  drawn = drawn.then(() => draw(text));
}

/**
 * @param {DiagramForm} chosen
 * @param {Record<string, string>} [values]
 */
function choose(chosen, values) {
  form = chosen;
  fields.replaceChildren(
    ...form.fields.map(({ name, label, example }) => {
      const [id, value] = [`builder-field-${name}`, values?.[name] ?? example];
      const input = make("input", { ...PRIVATE, id, name, value, placeholder: example });
      Object.assign(input, { autocapitalize: "off", oninput: redraw });
      const className = form.fields.length > 1 ? "field" : "field wide";
      return make("div", { className }, make("label", { htmlFor: id }, label), input);
    }),
  );
  drawing.hidden = values !== undefined || !form.picture;
  if (form.picture) Object.assign(drawing, { src: addressOfDrawing(form.picture), alt: "" });
  cause.textContent = "";
  redraw();
}

/** @param {DiagramForm} shown */
function tile(shown) {
  const radio = make("input", { type: "radio", name: "diagram", value: shown.title });
  radio.onchange = () => choose(shown);
  const picture = make("img", { src: addressOfDrawing(shown.picture ?? ""), alt: "" });
  return make("label", {}, radio, picture, shown.title);
}

/**
 * @param {FoundDiagram} [old] One to change. A new one starts as the kind that was last chosen.
 * @returns {Promise<string>} What to type in the cell, or nothing if the dialog was cancelled.
 */
export function build(old) {
  if (!forms.children.length) forms.append(...catalogue.diagrams.map(tile));
  const radios = [...forms.querySelectorAll("input")];
  const at = radios.findIndex((it) => it.value === (old?.form ?? form).title);
  radios[at].checked = true;
  choose(old?.form ?? catalogue.diagrams[at], old?.values);
  dialog.returnValue = "";
  dialog.showModal();
  radios[at].scrollIntoView({ block: "center", inline: "center" });
  (old ? inputs()[0] : radios[at]).focus();
  return new Promise((resolve) => (dialog.onclose = () => resolve(dialog.returnValue)));
}

insert.onclick = async () => {
  if (await drawn) dialog.close(typed());
};
byId("builder-cancel").onclick = () => dialog.close();
// The page's own shortcuts and pasting would change the list behind the dialog.
dialog.onpaste = (event) => event.stopPropagation();
dialog.onkeydown = (event) => {
  event.stopPropagation();
  if (event.key !== "Enter" || event.isComposing) return;
  if (!(event.target instanceof HTMLInputElement)) return;
  event.preventDefault();
  if (event.target.type === "radio") inputs()[0].select();
  else insert.click();
};
