// Small helpers for building the page. Text only ever goes in as text, never as markup.

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {...(Node | string)} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/**
 * @template {HTMLElement} [Kind=HTMLElement]
 * @param {string} id
 * @param {new () => Kind} [kind]
 * @returns {Kind}
 */
export function byId(id, kind) {
  const element = document.getElementById(id);
  if (!(element instanceof (kind ?? HTMLElement))) throw new Error(`The page has no #${id}.`);
  return /** @type {Kind} */ (element);
}

/** Browsers keep what is typed for autofill, and some send it away to be spell-checked. */
export const PRIVATE = /** @type {const} */ ({ autocomplete: "off", spellcheck: false });

/**
 * Setting a field to what it already holds would move the caret.
 * @param {HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement} field
 * @param {string} value
 */
export function fill(field, value) {
  if (field.value !== value) field.value = value;
}

/**
 * @param {string} name
 * @param {Blob} content
 */
export function download(name, content) {
  const href = URL.createObjectURL(content);
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {string} text */
export function announce(text) {
  byId("announcer").textContent = text;
}

/**
 * One byte past the limit is enough for the engine to refuse it.
 * @param {Blob} content
 * @param {number} most
 * @returns {Promise<string>}
 */
export function base64Of(content, most) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split("base64,")[1] ?? "");
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(content.slice(0, most + 1));
  });
}

/**
 * A number field's value. One too long to be sent as a whole number is still out of every range.
 * @param {HTMLInputElement} field
 */
export function wholeIn(field) {
  const most = Number.MAX_SAFE_INTEGER;
  return field.value ? Math.max(-most, Math.min(most, Math.round(Number(field.value)))) : null;
}
