// What the teacher has typed and chosen, with undo. It lasts as long as the tab, or longer if asked.

/** @import { Activity, State, Value } from "./types" */
import { kept, save } from "./keeping.js";
import { catalogue, language } from "./words.js";

export { catalogue };

const UNDO_STEPS = 200;

/** @type {State} */
const first = {
  ...catalogue.first,
  rows: catalogue.examples[catalogue.first.name],
  stored: [],
  made: [],
  edited: false,
  reading: "",
  aside: null,
  story: catalogue.stories[language],
  example: true,
  topic: null,
  saved: null,
  draft: "",
  options: {},
};

export const isFirstVisit = kept === null;
/** A list that was kept with no word of whether it was edited is taken to have been. */
export let state = { ...first, edited: kept?.example === false, ...kept };
// The example story follows the page's language.
if (Object.values(catalogue.stories).includes(state.story)) state.story = first.story;
/** @type {{ past: State[], future: State[] }} */
export const history = { past: [], future: [] };
/** @type {(() => void)[]} */
const listeners = [];
let lastGroup = "";

/** @param {() => void} listener */
export function onChange(listener) {
  listeners.push(listener);
}

/** @param {State} next */
function become(next) {
  state = next;
  save(state);
  for (const listener of listeners) listener();
}

/**
 * A change that is no step to undo.
 * @param {Partial<State>} changes
 */
export function adjust(changes) {
  become({ ...state, ...changes });
}

/**
 * A reopened puzzle is made afresh once it is changed.
 * @param {Partial<State>} changes
 * @param {string} group Changes in a row with one group, such as typing in a cell, undo together.
 */
export function change(changes, group = "") {
  if (!group || group !== lastGroup) history.past = [...history.past.slice(-UNDO_STEPS), state];
  history.future = [];
  lastGroup = group;
  adjust({ saved: null, ...changes });
}

/**
 * The paste box has an undo of its own, so it is left as it is.
 * @param {State[]} from
 * @param {State[]} to
 */
function travel(from, to) {
  const next = from.pop();
  if (!next) return;
  to.push(state);
  lastGroup = "";
  become({ ...next, draft: state.draft });
}

export const undo = () => travel(history.past, history.future);
export const redo = () => travel(history.future, history.past);

export const activityOf = (name = state.activity) =>
  catalogue.activities.find((activity) => activity.name === name) ?? catalogue.activities[0];

/**
 * The options that have been set and that this activity has. The sheet's language is the page's
 * until it is set.
 * @param {Activity} activity
 */
export function optionsOf(activity) {
  const set = Object.entries({ language, ...state.options[""], ...state.options[activity.name] });
  return Object.fromEntries(
    set.filter(([name]) => activity.options.some((it) => it.name === name)),
  );
}

/**
 * @param {Activity} activity
 * @param {Record<string, Value>} values
 */
export function withOptions(activity, values) {
  const options = { ...state.options };
  for (const option of activity.options.filter((it) => it.name in values)) {
    const scope = option.shared ? "" : activity.name;
    options[scope] = { ...options[scope], [option.name]: values[option.name] };
  }
  return options;
}

/**
 * @param {string} name
 * @param {Value} value
 */
export function setOption(name, value) {
  const activity = activityOf();
  const saved = activity.options.find((it) => it.name === name)?.look ? state.saved : null;
  change({ options: withOptions(activity, { [name]: value }), saved }, `option ${name}`);
}

export function newCode() {
  const letters = catalogue.codeLetters;
  return Array.from(
    crypto.getRandomValues(new Uint32Array(6)),
    (n) => letters[n % letters.length],
  ).join("");
}
