// A game whose entries are typed -> a field for each, and remarks once the typing pauses.
import { element } from "./elements.js";

/** In milliseconds. The 1 of a 12 being typed is not worth remarking on. */
const PAUSE = 700;

/**
 * @param {import("./game.js").Game<string>} game
 * @param {Record<string, string>[]} attributes For each field.
 * @param {(place: number) => void} show Points out what a field fills.
 * @param {(place: number) => void} remarkOn
 */
export function fieldsFor(game, attributes, show, remarkOn) {
  let pause = 0;
  const plain = { autocomplete: "off", autocorrect: "off", spellcheck: "false" };
  const fields = attributes.map((own) =>
    element("input", { ...plain, enterkeyhint: "next", ...own }),
  );
  fields.forEach((field, place) => {
    const remark = () => {
      clearTimeout(pause);
      remarkOn(place);
    };
    field.addEventListener("input", () => {
      game.enter(fields.map((each) => each.value));
      show(place);
      clearTimeout(pause);
      if (game.isSolved) remark();
      else pause = setTimeout(remark, PAUSE);
    });
    field.addEventListener("change", remark);
    field.addEventListener("focus", () => {
      field.select();
      show(place);
    });
    field.addEventListener("keydown", (event) => {
      if (event.key === "Enter" && !event.isComposing) fields[place + 1]?.focus();
    });
  });
  return fields;
}

/**
 * A field that already holds its entry is left alone, or its caret would jump.
 * @param {HTMLInputElement[]} fields @param {string[]} entries
 */
export function fillFields(fields, entries) {
  fields.forEach((field, place) => {
    if (field.value !== entries[place]) field.value = entries[place];
  });
}
