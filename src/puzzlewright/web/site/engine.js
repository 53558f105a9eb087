// Requests -> the engine, running under Pyodide in a worker.

/** @import { Engine, Status } from "../static/types" */
/** @import { Report } from "./types" */

const ROOT = new URL(".", import.meta.url).href;
/** Seconds without a word from the worker. A busy old computer may need minutes to start Python. */
const PATIENCE = 180;
const CANNOT_START = "engine.cannot-start";
const SILENT = "engine.silent";

const language = () => document.documentElement.lang;
let stopEarlier = () => {};

/**
 * @param {(status: Status) => void} onStatus
 * @returns {Engine}
 */
export function startEngine(onStatus) {
  /** @type {Map<number, { resolve: (reply: object) => void, reject: (fault: Error) => void }>} */
  const waiting = new Map();
  /** @type {Worker | undefined} */
  let worker;
  let [calls, quiet, isReady, failure] = [0, 0, false, ""];

  // Counting ticks, and not reading a clock, lets a laptop sleep without failing.
  const watch = setInterval(() => {
    quiet = isReady && !waiting.size ? 0 : quiet + 1;
    if (quiet > PATIENCE) fail(SILENT);
  }, 1000);

  /** @param {string} message */
  function stop(message) {
    failure ||= message;
    clearInterval(watch);
    worker?.terminate();
    for (const call of waiting.values()) call.reject(new Error(failure));
    waiting.clear();
  }

  /** @param {string} message */
  function fail(message) {
    if (failure) return;
    stop(message);
    onStatus({ stage: "failed", message });
  }

  /** @param {MessageEvent<Report>} event */
  function hear({ data: { status, arrived, id = 0, reply, fault } }) {
    if (failure) return;
    quiet = 0;
    if (arrived) keepForOffline();
    if (status?.stage === "failed") return fail(status.message ?? CANNOT_START);
    isReady ||= status?.stage === "ready";
    if (status) onStatus(status);
    if (reply) waiting.get(id)?.resolve(JSON.parse(reply));
    else waiting.get(id)?.reject(new Error(fault));
    waiting.delete(id);
  }

  stopEarlier();
  stopEarlier = () => stop("engine.restarted");
  queueMicrotask(() => failure || onStatus({ stage: "loading" }));
  try {
    worker = boundWorker();
    worker.onmessage = hear;
    worker.onerror = () => fail(CANNOT_START);
    const plan = { ...PLAN, first: PLAN.first.concat(PLAN.spoken[language()] ?? []) };
    worker.postMessage({ plan, store: `puzzlewright ${ROOT}` });
  } catch {
    queueMicrotask(() => fail(CANNOT_START));
  }
  return {
    call: (request) =>
      new Promise((resolve, reject) => {
        if (failure) throw new Error(failure);
        worker?.postMessage({ id: ++calls, request: JSON.stringify(request) });
        waiting.set(calls, { resolve, reject });
      }),
  };
}

/**
 * A worker made from a blob inherits the page's Content-Security-Policy. One from a file would not.
 * Its import is dynamic because Firefox takes a static one past the service worker, and so fails
 * offline. Orders wait for it in turn.
 */
function boundWorker() {
  const source = `
    const loading = import(${JSON.stringify(new URL("worker.js", ROOT))});
    loading.catch(() => postMessage({ status: { stage: "failed" } }));
    onmessage = ({ data }) => loading.then((worker) => worker.obey(data), () => {});`;
  const blob = new Blob([source], { type: "text/javascript" });
  return new Worker(URL.createObjectURL(blob), { type: "module" });
}

/** Begun only when everything has arrived, so that the service worker has nothing left to download. */
async function keepForOffline() {
  try {
    const script = new URL(`service-worker.js?${language()}`, ROOT);
    const { active } = await navigator.serviceWorker.register(script);
    active?.postMessage(import.meta.url.slice(ROOT.length));
  } catch {
    // Plain http and some private windows have no service workers. The site runs without.
  }
}
