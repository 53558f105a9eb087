// Lines of numbered blanks -> a hidden text that fills in as the pupil works.
import { data, element, phrase } from "./elements.js";

/** @typedef {string | number | {given: string}} Cell */

export class Blanks {
  /** @type {{number: string, cell: HTMLElement, letter: HTMLElement}[]} */
  blanks = [];
  /** The same text as prose, which is what a screen reader gets. */
  prose = element("p", { class: "prose unseen", dir: "auto" });

  /**
   * @param {Cell[][][]} lines For each line and word, its cells.
   * @param {string[]} alphabet The characters that may fill them.
   */
  constructor(lines, alphabet) {
    this.lines = lines;
    this.gap = alphabet.includes(" ") ? "" : " ";
    /** @type {{lines: Cell[][][], backwards: boolean}} A number may run against its line. */
    const { lines: arranged, backwards } = data.extra.drawn;
    const drawn = arranged.map((line) => {
      const words = line.map((word) =>
        element("span", { class: "word" }, ...word.map((cell) => this.drawCell(cell))),
      );
      return element("div", { class: this.gap ? "line spaced" : "line" }, ...words);
    });
    const attributes = { class: "blanks", "aria-hidden": "true", dir: backwards ? "rtl" : "ltr" };
    this.drawing = element("div", attributes, ...drawn);
  }

  /** @param {Cell} typed */
  drawCell(typed) {
    if (typeof typed === "object") {
      return element("span", { class: "given" }, element("b", {}, typed.given));
    }
    const [number, letter] = [String(typed), element("b")];
    const cell = element("span", { class: "blank" }, letter, element("small", {}, number));
    this.blanks.push({ number, cell, letter });
    return cell;
  }

  /** @param {Map<string, string>} letters The letter for each number that has one. */
  fill(letters) {
    for (const { number, cell, letter } of this.blanks) {
      const wanted = letters.get(number) ?? "";
      if (letter.textContent !== wanted) letter.textContent = wanted;
      cell.classList.toggle("space", wanted === " ");
    }
    /** @param {Cell} cell */
    const read = (cell) =>
      typeof cell === "object"
        ? cell.given
        : (letters.get(String(cell)) ?? phrase("blank", { number: cell }));
    this.prose.textContent = this.lines
      .map((line) => line.map((word) => word.map(read).join("")).join(this.gap))
      .join("\n");
  }

  /** Lights up the blanks with this number, and returns them. @param {string} wanted */
  light(wanted) {
    for (const { number, cell } of this.blanks) cell.classList.toggle("lit", number === wanted);
    return this.blanks.filter(({ number }) => number === wanted).map(({ cell }) => cell);
  }
}
