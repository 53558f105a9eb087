// What the teacher has typed and chosen, with undo. It lasts as long as the tab, or longer if asked.

/** @import { Activity, State, Value } from "./types" */
import { keep, picturesOf } from "./album.js";
import { catalogue, language } from "./words.js";

export { catalogue };

const KEY = `puzzlewright:${location.pathname.replace(/index\.html$/, "")}`;
const PICTURES = `${KEY} pictures`;
const UNDO_STEPS = 200;

/** @type {State} */
const first = {
  ...catalogue.first,
  rows: catalogue.examples[catalogue.first.name],
  stored: [],
  story: catalogue.story,
  example: true,
  topic: null,
  saved: null,
  draft: "",
  options: {},
};

/**
 * A browser may refuse storage, and the page must work all the same.
 * @template Result
 * @param {() => Result} action
 */
function stored(action) {
  try {
    return action();
  } catch {
    return null;
  }
}

/** @type {State | null} */
const kept = stored(() =>
  JSON.parse(sessionStorage.getItem(KEY) ?? localStorage.getItem(KEY) ?? "null"),
);

for (const storage of stored(() => [localStorage, sessionStorage]) ?? [])
  keep(stored(() => JSON.parse(storage.getItem(PICTURES) ?? "null")));

/** Whether the browser had room for the rows' pictures. */
export let isKept = true;
let lastKept = "";

export const isFirstVisit = kept === null;
export let state = { ...first, ...kept };
/** @type {{ past: State[], future: State[] }} */
export const history = { past: [], future: [] };
/** @type {(() => void)[]} */
const listeners = [];
let lastGroup = "";

export const isRemembered = () => Boolean(stored(() => localStorage.getItem(KEY)));

/** @param {boolean} wanted */
export function remember(wanted) {
  stored(() =>
    wanted ? localStorage.setItem(KEY, JSON.stringify(state)) : localStorage.removeItem(KEY),
  );
  keepPictures();
}

/** They are large, so they are written only when they have changed. */
function keepPictures() {
  const pictures = picturesOf(state.rows);
  const names = Object.keys(pictures);
  const now = String([isRemembered(), names]);
  if (now === lastKept) return;
  lastKept = now;
  stored(() => [localStorage, sessionStorage].forEach((it) => it.removeItem(PICTURES)));
  const write = () => {
    for (const storage of isRemembered() ? [sessionStorage, localStorage] : [sessionStorage])
      storage.setItem(PICTURES, JSON.stringify(pictures));
    return true;
  };
  isKept = !names.length || Boolean(stored(write));
}

/** @param {() => void} listener */
export function onChange(listener) {
  listeners.push(listener);
}

/** @param {State} next */
function become(next) {
  state = next;
  stored(() => sessionStorage.setItem(KEY, JSON.stringify(state)));
  if (isRemembered()) remember(true);
  keepPictures();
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
 * @param {string[][]} rows
 * @param {string} [group]
 */
export function changeRows(rows, group) {
  change({ rows, example: false, topic: null }, group);
}

/**
 * @param {State[]} from
 * @param {State[]} to
 */
function travel(from, to) {
  const next = from.pop();
  if (!next) return;
  to.push(state);
  lastGroup = "";
  become(next);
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

/** Rows chosen from the last list mean nothing in a new one. */
export const freshList = () => ({
  example: false,
  topic: null,
  stored: [],
  code: newCode(),
  options: { ...state.options, "": { ...state.options[""], rows: "", pick: null } },
});
