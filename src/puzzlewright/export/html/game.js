// A pupil's entries -> their storage, the verdict on them, and what a screen reader is told.
import { sha256 } from "./digest.js";
import { byId, data, element, phrase } from "./elements.js";

const STORAGE_KEY = `puzzlewright:${data.salt}`;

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
 */

/** @template Entry */
export class Game {
  /** The line of progress or verdict, for the activity to place. */
  status = element("p", { class: "status", dir: "auto" });

  /** @param {Rules<Entry>} rules */
  constructor(rules) {
    this.rules = rules;
    this.entries = rules.fresh;
    try {
      const stored = JSON.parse(localStorage.getItem(STORAGE_KEY) ?? "null");
      if (Array.isArray(stored) && rules.accepts(stored)) this.entries = stored;
    } catch {
      // Storage that is forbidden or damaged leaves a fresh puzzle.
    }
  }

  /** @param {HTMLElement[]} panes */
  begin(...panes) {
    byId("game").replaceChildren(...panes);
    const sure = /** @type {HTMLDialogElement} */ (byId("sure"));
    byId("again").addEventListener("click", () => sure.showModal());
    byId("keep").addEventListener("click", () => sure.close());
    byId("erase").addEventListener("click", () => {
      sure.close();
      this.enter(this.rules.fresh);
      this.report(phrase("erased"));
    });
    this.rules.draw(this.entries);
    this.showStatus();
  }

  /** @param {Entry[]} entries */
  enter(entries) {
    this.entries = entries;
    this.rules.draw(entries);
    try {
      localStorage.setItem(STORAGE_KEY, JSON.stringify(entries));
    } catch {
      byId("unsaved").hidden = false;
    }
  }

  get verdict() {
    const attempt = this.rules.attempt(this.entries);
    if (attempt === null) return "playing";
    return sha256(`${data.salt}:${attempt}`) === data.digest ? "solved" : "not-right";
  }

  /** @param {string} notice Shown in place of the progress or verdict. */
  showStatus(notice = "") {
    const verdict = this.verdict;
    const usual = verdict === "playing" ? this.rules.progress(this.entries) : phrase(verdict);
    this.status.textContent = notice || usual;
    byId("game").className = notice ? "notice" : verdict;
  }

  /** @param {string} happened What only a screen reader needs telling. @param {string} notice */
  report(happened, notice = "") {
    this.showStatus(notice);
    // A new node is announced even when its words are the same as the last one's.
    byId("announcer").replaceChildren(`${happened} ${this.status.textContent}`.trim());
  }
}
