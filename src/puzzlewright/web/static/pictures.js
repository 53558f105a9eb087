// Pictures that are chosen, dropped or pasted -> the cell that they are for, or else new rows.

/** @import { Part, Problem } from "./types" */
import { keep } from "./album.js";
import { base64Of } from "./dom.js";
import { changeRows, placeOf, replaceList, setCell, textAt } from "./list.js";
import { catalogue, state } from "./store.js";
import { say } from "./words.js";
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
 * @param {{ row: number, column: Part }} [place]
 */
function put(file, name, place) {
  const [typed, group] = [`![](${name})`, `pictures ${batches}`];
  const rows = linked(file, name);
  if (String(rows) !== String(state.rows)) return changeRows(rows, group);
  if (place) {
    const at = Math.min(place.row, rows.length);
    return setCell(at, place.column, `${textAt(at, place.column)} ${typed}`.trim(), group);
  }
  const stem = file.replace(/\.\w+$/, "").replaceAll("_", " ");
  const row = [typed, A_NAME.test(stem) ? stem : ""];
  if (state.example) replaceList({ rows: [row], edited: true }, { group });
  else changeRows([...rows, row], group);
}

/**
 * Several that are put in a cell run down its column.
 * @param {File[]} files
 * @param {EventTarget | null} target
 * @param {(summary: string, problems?: Problem[]) => void} report
 */
export async function addPictures(files, target, report) {
  const place = placeOf(target);
  const { pictures: most, pictureBytes } = catalogue.limits;
  if (files.length > most) return report(say("opening.too-many-pictures", { count: most }));
  const problems = [];
  const added = [];
  for (const [index, file] of files.entries()) {
    report(say("opening.adding-picture", { place: index + 1, count: files.length }));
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
    put(file, name, place && { ...place, row: place.row + down }),
  );
  const advice = added.length ? ` ${say("opening.describe-picture")}` : "";
  report(say("opening.added-pictures", { count: added.length }) + advice, problems);
}
