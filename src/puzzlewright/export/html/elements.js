// The page's data -> elements, fixed words and typeset texts.

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * @typedef {{html: string, spoken: string}} Typeset
 * @type {{pupil: any, texts: [string, Typeset][], words: Record<string, string>,
 *   labels: Record<string, string>, salt: string, digest: string}}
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
      /** @type {Record<string, number>} */
      const steps = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -across, ArrowDown: across };
      if (!(event.key in steps) || event.altKey || event.metaKey) return;
      event.preventDefault();
      buttons[place + steps[event.key]]?.focus();
    });
  });
}

/**
 * Fades a pane's foot while more lies below: phones show no scroll bar.
 * @param {HTMLElement} pane
 */
export function hintAtMore(pane) {
  const hint = () =>
    pane.classList.toggle("more", pane.scrollHeight - pane.scrollTop - pane.clientHeight > 4);
  pane.addEventListener("scroll", hint);
  new ResizeObserver(hint).observe(pane);
}

/** Has scrolling stop short of a pane that stays on screen. @param {HTMLElement} pane */
export function keepClearOf(pane) {
  const tell = () => document.documentElement.style.setProperty("--pane", `${pane.offsetHeight}px`);
  new ResizeObserver(tell).observe(pane);
}
