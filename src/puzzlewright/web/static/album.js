// The pictures that the rows name. They are kept apart from the state, which undo copies.

/** Each picture in base64, by the name that the engine gave it. @type {Map<string, string>} */
const album = new Map();
/** @type {Map<string, string>} */
const addresses = new Map();

/** @param {string} name */
const typeOf = (name) => (name.endsWith(".png") ? "image/png" : "image/jpeg");

/** @param {Record<string, string> | null} [pictures] */
export function keep(pictures) {
  for (const [name, data] of Object.entries(pictures ?? {})) album.set(name, data);
}

/** @param {string} text */
export const namesIn = (text) =>
  Array.from(text.matchAll(/\]\(([\w.]+)\)/g), (it) => it[1]).filter((it) => album.has(it));

/** @param {string[][]} rows */
export const picturesOf = (rows) =>
  Object.fromEntries(namesIn(rows.flat().join("\n")).map((name) => [name, album.get(name)]));

/**
 * The lines with which a list's text carries its pictures.
 * @param {string[][]} rows
 */
export const carrying = (rows) =>
  Object.entries(picturesOf(rows)).map(
    ([name, data]) => `[${name}]: data:${typeOf(name)};base64,${data}`,
  );

/** @param {string} name */
export function addressOf(name) {
  if (!addresses.has(name)) {
    const bytes = Uint8Array.from(atob(album.get(name) ?? ""), (char) => char.charCodeAt(0));
    addresses.set(name, URL.createObjectURL(new Blob([bytes], { type: typeOf(name) })));
  }
  return addresses.get(name);
}
