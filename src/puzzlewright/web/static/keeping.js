// The state <-> the browser's storage: the tab's own, and the device's if that was asked for.

/** @import { State } from "./types" */
import { keep, picturesOf } from "./album.js";

const KEY = `puzzlewright:${location.pathname.replace(/index\.html$/, "")}`;
const [PICTURES, ASIDE] = [`${KEY} pictures`, `${KEY} aside`];

/** @typedef {"sessionStorage" | "localStorage"} Place */
const [TAB, DEVICE] = /** @type {const} */ (["sessionStorage", "localStorage"]);

/**
 * A browser may refuse storage, or hold something damaged, and the page must work all the same.
 * @param {Place} place
 * @param {string} key
 */
function get(place, key) {
  try {
    return JSON.parse(window[place].getItem(key) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {Place} place
 * @param {string} key
 * @param {object | null} value
 */
function put(place, key, value) {
  try {
    if (value) window[place].setItem(key, JSON.stringify(value));
    else window[place].removeItem(key);
    return true;
  } catch {
    return false;
  }
}

/**
 * @param {Place} place
 * @returns {Partial<State> | null}
 */
function stateIn(place) {
  const found = get(place, KEY);
  return Array.isArray(found?.rows) && found.rows.every(Array.isArray) ? found : null;
}

/** The names of the pictures last written to each place. They are large, so seldom written. */
const written = { [TAB]: "", [DEVICE]: "" };

/**
 * @param {Place} place
 * @param {State} state
 * @param {string[][]} rows Those whose pictures are needed.
 */
function write(place, state, rows) {
  const isWritten = put(place, KEY, { ...state, aside: undefined });
  const pictures = picturesOf(rows);
  const names = Object.keys(pictures);
  if (JSON.stringify(names) === written[place]) return isWritten;
  const hasRoom = put(place, PICTURES, names.length ? pictures : null);
  written[place] = hasRoom ? JSON.stringify(names) : "";
  return isWritten && hasRoom;
}

/** @param {Partial<State> | null} state */
const workIn = (state) => JSON.stringify([state?.rows, state?.story, state?.draft]);

export function recalled() {
  keep(get(DEVICE, PICTURES));
  return stateIn(DEVICE);
}

const [remembered, own] = [recalled(), stateIn(TAB)];
keep(get(TAB, PICTURES));

/** What there was when the page opened. @type {Partial<State> | null} */
export const kept = own ? { ...own, aside: get(TAB, ASIDE) } : remembered;
/** Whether the browser had room for it all. */
export let isKept = true;
/** What this tab takes the device to hold. Anything else there is another tab's work. */
let known = workIn(kept);

export const isRemembered = () => stateIn(DEVICE) !== null;
export const isBehind = () => isRemembered() && workIn(stateIn(DEVICE)) !== known;

/** @param {State} state */
export function remember(state) {
  if (isBehind()) written[DEVICE] = "";
  if (!write(DEVICE, state, state.rows)) isKept = false;
  known = workIn(stateIn(DEVICE));
}

export function forget() {
  for (const key of [KEY, PICTURES]) put(DEVICE, key, null);
  written[DEVICE] = "";
}

/**
 * What was set aside never outlasts the tab, so "Clear" clears the device.
 * @param {State} state
 */
export function save(state) {
  const rows = [...state.rows, ...(state.aside?.rows ?? [])];
  isKept = [write(TAB, state, rows), put(TAB, ASIDE, state.aside)].every(Boolean);
  const onDevice = stateIn(DEVICE);
  if (onDevice && [known, workIn(state)].includes(workIn(onDevice))) remember(state);
}

/** @param {() => void} listener */
export function onOtherTab(listener) {
  const hear = () => {
    written[DEVICE] = "";
    listener();
  };
  addEventListener("storage", hear);
  addEventListener("pageshow", hear);
}
