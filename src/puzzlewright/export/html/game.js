// A pupil's entries -> their storage, the verdict on them, and what a screen reader is told.
import { sha256 } from "./digest.js";
import { byId, data, element, phrase } from "./elements.js";
import { ignoreEchoes } from "./input.js";

const STORAGE_KEY = `puzzlewright:${data.salt}`;

/** @param {string} entered */
export const digestOf = (entered) => sha256(`${data.salt}:${entered}`);

/** Asks before work is lost. @param {string} question @param {() => void} erase */
export function askFirst(question, erase) {
  const sure = /** @type {HTMLDialogElement} */ (byId("sure"));
  byId("sure-question").textContent = question;
  byId("keep").onclick = () => sure.close();
  byId("erase").onclick = () => {
    sure.close();
    erase();
  };
  sure.showModal();
}

/**
 * The first place without an entry, from here round to here again.
 * @param {unknown[]} entries @param {number} here
 */
export const nextOpen = (entries, here) =>
  [entries.indexOf(null, here), entries.indexOf(null)].find((place) => place >= 0);

/**
 * What an activity's `play.js` supplies.
 * @template Entry
 * @typedef {object} Rules
 * @property {Entry[]} fresh The entries before play.
 * @property {(stored: any[]) => boolean} accepts Whether stored entries could be this puzzle's.
 * @property {(entries: Entry[]) => string | null} attempt What to hold against the activity's
 *   `solution`, or null until the entries are complete.
 * @property {(entries: Entry[]) => string} progress
 * @property {(entries: Entry[]) => void} draw
 * @property {(entries: Entry[]) => void} [resume] Finds the place to go on from, in entries that
 *   were not just made here.
 * @property {() => string} [notice] What is amiss whatever the answers are, or "".
 */

/**
 * The rules of a game in which each of `count` entries is null, or a place among the `options`.
 * @param {number} count @param {unknown[]} options
 * @returns {Omit<Rules<number | null>, "draw">}
 */
export const oneChoiceEach = (count, options) => ({
  fresh: Array(count).fill(null),
  accepts: (choices) =>
    choices.length === count &&
    choices.every((choice) => choice === null || (Number.isInteger(choice) && choice in options)),
  attempt: (choices) => (choices.includes(null) ? null : choices.join(",")),
  progress: (choices) =>
    phrase("progress", { done: choices.filter((it) => it !== null).length, total: count }),
});

/** @template Entry */
export class Game {
  /** The line of progress or verdict, for the activity to place. */
  status = element("p", { class: "status", dir: "auto" });

  /** What this tab last read from storage or wrote to it. @type {string | null} */
  stored = null;

  /** @param {Rules<Entry>} rules */
  constructor(rules) {
    this.rules = rules;
    this.entries = rules.fresh;
    this.load();
  }

  /** Takes up what is in storage, and says whether that was news. */
  load() {
    try {
      const stored = localStorage.getItem(STORAGE_KEY);
      if (stored === this.stored) return false;
      this.stored = stored;
      const entries = JSON.parse(stored ?? "null");
      if (!Array.isArray(entries) || !this.rules.accepts(entries)) return false;
      this.entries = entries;
      return true;
    } catch {
      // Storage that is forbidden or damaged leaves the puzzle as it is.
      return false;
    }
  }

  /** @param {HTMLElement[]} panes */
  begin(...panes) {
    byId("game").replaceChildren(...panes);
    const erase = () => {
      this.rules.resume?.(this.rules.fresh);
      this.keep(this.rules.fresh);
      this.report(phrase("erased"));
    };
    byId("again").addEventListener("click", () => askFirst(phrase("again-question"), erase));
    const show = () => {
      this.rules.resume?.(this.entries);
      this.rules.draw(this.entries);
      this.showStatus();
    };
    // A tab that was asleep hears nothing of what another stores, so it also looks on waking.
    for (const moment of ["storage", "focus", "pageshow", "visibilitychange"]) {
      addEventListener(moment, () => this.load() && show());
    }
    ignoreEchoes();
    history.scrollRestoration = "manual";
    show();
  }

  /** Only starting again undoes a solved puzzle. @param {Entry[]} entries */
  enter(entries) {
    this.keep(this.isSolved ? this.entries : entries);
  }

  /** @param {Entry[]} entries */
  keep(entries) {
    this.entries = entries;
    this.rules.draw(entries);
    try {
      localStorage.setItem(STORAGE_KEY, JSON.stringify(entries));
      this.stored = JSON.stringify(entries);
    } catch {
      byId("unsaved").hidden = false;
    }
  }

  get isSolved() {
    return this.verdict === "solved";
  }

  get verdict() {
    const attempt = this.rules.attempt(this.entries);
    if (attempt === null) return "playing";
    return digestOf(attempt) === data.digest ? "solved" : "not-right";
  }

  /** @param {string} notice Shown in place of the progress or verdict. */
  showStatus(notice = this.rules.notice?.() ?? "") {
    const verdict = this.verdict;
    const usual = verdict === "playing" ? this.rules.progress(this.entries) : phrase(verdict);
    this.status.textContent = notice || usual;
    byId("game").className = notice ? "notice" : verdict;
  }

  /** @param {string} happened What only a screen reader needs telling. @param {string} [notice] */
  report(happened, notice) {
    this.showStatus(notice);
    // A new node is announced even when its words are the same as the last one's.
    byId("announcer").replaceChildren(`${happened} ${this.status.textContent}`.trim());
  }
}
