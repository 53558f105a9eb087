// The catalogue in the page's language, and the page's own words from locales/LANG/page/.
//
// A script calls `say("list.undo")`, naming a file and one of its words.
// In index.html, `data-say` names an element's text,
// and `data-say-aria-label` or `data-say-placeholder` that attribute's.

/** @import { Catalogue } from "./types" */

const CHOICE = "puzzlewright language";

/** @type {(file: string) => Promise<Catalogue>} */
const fetched = async (file) => (await fetch(file)).json();
const english = await fetched("catalogue.json");

function chosenBefore() {
  try {
    return localStorage.getItem(CHOICE);
  } catch {
    return null;
  }
}

/** The address has the last word, so that a link can name one. */
const wanted =
  [new URLSearchParams(location.search).get("language"), chosenBefore(), ...navigator.languages]
    .map((tag) => tag?.toLowerCase().split("-")[0] ?? "")
    .find((code) => Object.hasOwn(english.languages, code)) ?? "en";

/** Offline, a language that has never been used is not to be had. */
const own = wanted !== "en" && (await fetched(english.languages[wanted].file).catch(() => {}));
export const language = own ? wanted : "en";
export const catalogue = { ...english, ...own };

const plurals = new Intl.PluralRules(language);

/**
 * `{name}` is a value, and `{count:# row|# rows}` is one or many by a number.
 * @param {string} name
 * @param {Record<string, string | number>} values
 */
export function say(name, values = {}) {
  return catalogue.words[name].replace(/{(\w+)(?::(.*?)\|(.*?))?}/g, (_, key, one, many) => {
    if (one === undefined) return String(values[key]);
    const count = Number(values[key]);
    const form = plurals.select(count) === "one" ? one : many;
    return form.replace("#", count.toLocaleString(language));
  });
}

/** Opens the page afresh in another language. @param {string} code */
export function speak(code) {
  try {
    localStorage.setItem(CHOICE, code);
  } catch {
    // The address carries it too.
  }
  const address = new URL(location.href);
  address.searchParams.set("language", code);
  address.hash = "page-language";
  location.replace(address);
}

document.documentElement.lang = language;
for (const element of document.querySelectorAll("[data-say]"))
  element.textContent = say(element.getAttribute("data-say") ?? "");
for (const attribute of ["aria-label", "placeholder"]) {
  for (const element of document.querySelectorAll(`[data-say-${attribute}]`))
    element.setAttribute(attribute, say(element.getAttribute(`data-say-${attribute}`) ?? ""));
}
