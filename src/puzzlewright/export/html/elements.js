// The page's data -> elements, fixed words and typeset texts.

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * @typedef {{html: string, spoken: string}} Typeset
 * @type {{pupil: any, texts: [string, Typeset][], words: Record<string, string>,
 *   labels: Record<string, string>, extra: any, salt: string, digest: string, secrets: string[]}}
 */
export const data = JSON.parse(byId("data").textContent ?? "");
const typesetTexts = new Map(data.texts);

/**
 * Strings among the children become text, never markup.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {Record<string, string>} attributes @param {(Node | string)[]} children
 */
export function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

/** @param {string} tag @param {Record<string, string>} attributes @param {Node[]} children */
export function shape(tag, attributes = {}, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

/** @param {HTMLElement} drawn @param {Record<string, number>} values For its style sheet. */
export function measured(drawn, values) {
  for (const [name, it] of Object.entries(values)) drawn.style.setProperty(`--${name}`, String(it));
  return drawn;
}

/**
 * @param {Record<string, string>} attributes @param {() => void} press
 * @param {(Node | string)[]} children
 */
export function button(attributes, press, ...children) {
  const made = element("button", { type: "button", ...attributes }, ...children);
  made.addEventListener("click", press);
  return made;
}

/**
 * Gives a screen reader these words in place of what is drawn, since a button's name loses the
 * shape of its maths.
 * @param {HTMLElement} drawn @param {string} words
 */
export function sayAs(drawn, words) {
  drawn.querySelector(".unseen")?.remove();
  for (const child of drawn.children) child.setAttribute("aria-hidden", "true");
  drawn.append(element("span", { class: "unseen" }, words));
  return drawn;
}

/**
 * Fixed words, with their {gaps} filled.
 * @param {string} name @param {Record<string, unknown>} values
 */
export function phrase(name, values = {}) {
  return data.words[name].replace(/\{(\w+)\}/g, (_, gap) => String(values[gap]));
}

/** One of the puzzle's texts, as the engine escaped and set it. @param {string} text */
export function typeset(text) {
  const made = element("span", { class: "text", dir: "auto" });
  made.innerHTML = typesetTexts.get(text)?.html ?? "";
  return made;
}

/** @param {string} text */
export const spoken = (text) => typesetTexts.get(text)?.spoken ?? text;

/**
 * Makes buttons one stop for the Tab key, with the arrow keys moving among them.
 * @param {HTMLElement[]} buttons
 */
export function arrowKeys(buttons) {
  buttons.forEach((each, place) => {
    each.tabIndex = place ? -1 : 0;
    each.addEventListener("focus", () => {
      for (const other of buttons) other.tabIndex = other === each ? 0 : -1;
    });
    each.addEventListener("keydown", (event) => {
      const across = buttons.filter((other) => other.offsetTop === buttons[0].offsetTop).length;
      const right = getComputedStyle(each).direction === "rtl" ? -1 : 1;
      /** @type {Record<string, number>} */
      const steps = { ArrowLeft: -right, ArrowRight: right, ArrowUp: -across, ArrowDown: across };
      if (!(event.key in steps) || event.altKey || event.metaKey) return;
      event.preventDefault();
      buttons[place + steps[event.key]]?.focus();
    });
  });
}
