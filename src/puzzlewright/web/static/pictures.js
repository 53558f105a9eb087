// Pictures that are chosen, dropped or pasted -> the cell that they are for, or else new rows.

/** @import { Problem } from "./types" */
import { keep } from "./album.js";
import { base64Of, counted } from "./dom.js";
import { catalogue, change, changeRows, freshList, state } from "./store.js";
import { ask } from "./work.js";

const PHOTO_SIDE = 640;
/** What a camera or the clipboard calls a picture says nothing of it. */
const A_NAME = /^(?!(image|photo|picture|untitled|download)s?$)\p{L}[\p{L}\p{M} '’-]*$/iu;
/** The pictures of one batch are one step to undo. */
let batches = 0;

/** @param {File} file */
export const isPicture = (file) => file.type.startsWith("image/");

/**
 * A photo is made small before it is sent, since the browser does that far faster than the engine.
 * @param {File} file
 * @returns {Promise<Blob>}
 */
async function lightened(file) {
  if (["image/png", "image/svg+xml"].includes(file.type)) return file;
  const whole = await createImageBitmap(file).catch(() => null);
  if (!whole) return file;
  const scale = Math.min(1, PHOTO_SIDE / Math.max(whole.width, whole.height));
  const [width, height] = [whole.width, whole.height].map((it) => Math.ceil(it * scale));
  const canvas = new OffscreenCanvas(width, height);
  const pen = /** @type {OffscreenCanvasRenderingContext2D} */ (canvas.getContext("2d"));
  Object.assign(pen, { fillStyle: "white", imageSmoothingQuality: "high" });
  pen.fillRect(0, 0, width, height);
  pen.drawImage(whole, 0, 0, width, height);
  whole.close();
  return canvas.convertToBlob({ type: "image/jpeg", quality: 0.8 });
}

/**
 * With this picture wherever a cell was waiting for its file.
 * @param {string} file
 * @param {string} name
 */
const linked = (file, name) =>
  state.rows.map((row) =>
    row.map((cell) =>
      cell.replace(/(!\[[^\]]*\]\()((?:[^()]|\([^()]*\))+)\)/g, (whole, opening, path) =>
        [file, encodeURI(file)].includes(path.split(/[\\/]/).pop()) ? `${opening}${name})` : whole,
      ),
    ),
  );

/**
 * @param {string} file
 * @param {string} name
 * @param {{ row: number, column: number }} [place]
 */
function put(file, name, place) {
  const [typed, group] = [`![](${name})`, `pictures ${batches}`];
  const rows = linked(file, name);
  if (String(rows) !== String(state.rows)) return changeRows(rows, group);
  if (place) {
    const at = Math.min(place.row, rows.length);
    const cells = Array.from({ length: place.column + 1 }, (_, it) => rows[at]?.[it] ?? "");
    cells[place.column] = `${cells[place.column]} ${typed}`.trim();
    rows[at] = Object.assign(rows[at] ?? [], cells);
    return changeRows(rows, group);
  }
  const stem = file.replace(/\.\w+$/, "").replaceAll("_", " ");
  const row = [typed, A_NAME.test(stem) ? stem : ""];
  if (state.example || state.topic) change({ ...freshList(), name: "list", rows: [row] }, group);
  else changeRows([...rows, row], group);
}

/**
 * Several that are put in a cell run down its column.
 * @param {File[]} files
 * @param {EventTarget | null} target
 * @param {(summary: string, problems?: Problem[]) => void} report
 */
export async function addPictures(files, target, report) {
  const { row, column } = target instanceof HTMLElement ? target.dataset : {};
  const { pictures: most, pictureBytes } = catalogue.limits;
  if (files.length > most) return report(`A list can have at most ${most} pictures.`);
  const problems = [];
  const added = [];
  for (const [index, file] of files.entries()) {
    report(`Adding picture ${index + 1} of ${files.length}…`);
    const data = await base64Of(await lightened(file), pictureBytes);
    const reply = await ask({ action: "read", wanted: "picture", name: file.name, data });
    problems.push(...reply.problems);
    if (reply.refused) continue;
    keep(reply.pictures);
    added.push([file.name, Object.keys(reply.pictures)[0]]);
  }
  // All go in at once, or the sheet would be made again after each.
  batches++;
  added.forEach(([file, name], down) =>
    put(file, name, row ? { row: Number(row) + down, column: Number(column) } : undefined),
  );
  const advice = " To describe one for a screen reader, type between its square brackets.";
  report(`Added ${counted(added.length, "picture")}.${added.length ? advice : ""}`, problems);
}
