// The site's parts -> Python, running off the page's thread and answering its requests.

/** @import { Order, Plan, Pyodide, PyodideModule, Report } from "./types" */

const ROOT = new URL(".", import.meta.url).href;
const STALLED_SECONDS = 45;
const NO_DOWNLOAD = "engine.no-download";
const NO_EXTRA = "engine.no-extra";
const FAULT = "engine.fault";
const STOPPED = "engine.stopped";
/** Answers with a reply, or with the module or file that was missing. */
const ATTEMPT = `
import gc, os
gc.disable()
from puzzlewright.web.api import handle
# What has been imported is never garbage, so it need not be searched again.
gc.freeze()
gc.enable()

def attempt(request):
    try:
        return "reply " + handle(request)
    except ModuleNotFoundError as fault:
        return "needs " + str(fault.name).partition(".")[0]
    except FileNotFoundError as fault:
        return "needs " + os.path.abspath(fault.filename or "")

attempt`;

class NotDownloaded extends Error {}

/** @type {Plan} */
let plan;
/** @type {Promise<Cache | undefined>} */
let store;
/** @type {Pyodide} */
let pyodide;
/** @type {Promise<(request: string) => string>} */
let python;
/** @type {"loading" | "checking" | "ready"} */
let stage = "loading";
let reportedAt = 0;
/** @type {Record<string, number>} */
const received = {};
/** @type {Map<string, Promise<Uint8Array<ArrayBuffer>>>} */
const arriving = new Map();
/** @type {Set<string>} */
const installed = new Set();

/** @param {Report} report */
const tell = (report) => postMessage(report);

function tellProgress() {
  const names = ["wasm", "stdlib", ...plan.first, ...plan.second];
  const done = names.reduce((sum, name) => sum + (received[name] ?? 0), 0);
  const total = names.reduce((sum, name) => sum + plan.parts[name].size, 0);
  reportedAt = performance.now();
  tell({ status: { stage, done, total } });
}

/** @param {string} name @param {number} bytes */
function count(name, bytes) {
  received[name] = Math.min(bytes, plan.parts[name].size);
  if (bytes < plan.parts[name].size && performance.now() - reportedAt < 100) return;
  if (stage === "ready") tell({});
  else tellProgress();
}

/** @param {string} name @param {RequestCache} cache */
async function download(name, cache) {
  const stalled = new AbortController();
  let [quiet, bytes] = [0, 0];
  const watch = setInterval(() => ++quiet > STALLED_SECONDS && stalled.abort(), 1000);
  try {
    const response = await fetch(ROOT + plan.parts[name].path, { cache, signal: stalled.signal });
    if (!response.ok || !response.body) throw new Error(`${name}: ${response.status}`);
    const reader = response.body.getReader();
    const chunks = [];
    for (let next = await reader.read(); !next.done; next = await reader.read()) {
      chunks.push(next.value);
      quiet = 0;
      count(name, (bytes += next.value.length));
    }
    return new Blob(chunks);
  } finally {
    clearInterval(watch);
  }
}

/** Fails on a part that is damaged or cut short, since gzip ends with a checksum. @param {Blob} packed */
async function unpack(packed) {
  const stream = packed.stream().pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

/** From this device if it is here and sound, and otherwise from the site. @param {string} name */
async function obtain(name) {
  const [cache, address] = [await store, ROOT + plan.parts[name].path];
  const held = await cache
    ?.match(address)
    .then((it) => it?.blob())
    .catch(() => undefined);
  if (held) count(name, held.size);
  const content = held && (await unpack(held).catch(() => undefined));
  if (content) return content;
  try {
    // With no store of our own, the browser's cache must serve. A bad copy there is replaced.
    const packed = await download(name, cache ? "no-store" : "default");
    const fresh = await unpack(packed).catch(async (fault) => {
      if (cache) throw fault;
      return unpack(await download(name, "reload"));
    });
    await cache?.put(address, new Response(packed)).catch(() => {});
    return fresh;
  } catch (cause) {
    throw new NotDownloaded(name, { cause });
  }
}

/** One download of a part serves all who ask for it. @param {string} name */
function part(name) {
  const coming = arriving.get(name) ?? obtain(name);
  arriving.set(name, coming);
  coming.catch(() => arriving.delete(name));
  return coming;
}

/** Puts all of the parts in place, or none. @param {string[]} names */
async function install(names) {
  const wanted = names.filter((name) => !installed.has(name));
  const bundles = await Promise.all(wanted.map(part));
  wanted.forEach((name, at) => {
    if (!installed.has(name)) writeFiles(bundles[at]);
    installed.add(name);
    arriving.delete(name);
  });
  pyodide.runPython("import importlib; importlib.invalidate_caches()");
}

/** @param {Uint8Array} bundle A line of paths and sizes, then the contents. */
function writeFiles(bundle) {
  let [at, made] = [bundle.indexOf(10) + 1, ""];
  for (const [path, size] of JSON.parse(new TextDecoder().decode(bundle.subarray(0, at)))) {
    const folder = path.slice(0, path.lastIndexOf("/"));
    if (folder !== made) pyodide.FS.mkdirTree((made = folder));
    pyodide.FS.writeFile(path, bundle.subarray(at, (at += size)), { canOwn: true });
  }
}

async function startPython() {
  const scripts = Promise.all(plan.scripts.map((name) => import(ROOT + name))).catch((cause) => {
    throw new NotDownloaded("scripts", { cause });
  });
  const parts = Promise.all([obtain("wasm"), obtain("stdlib"), ...plan.first.map(part)]);
  const [[loader, runtime], [wasm, stdlib]] = await Promise.all([scripts, parts]);
  // The typesetter waited its turn, so that lists can be checked sooner on a slow line.
  Promise.all(plan.second.map(part)).then(() => tell({ arrived: true }), fail);

  // Pyodide takes these two only by address, and the policy allows no address of a blob.
  const [realFetch, headers] = [fetch, { "Content-Type": "application/wasm" }];
  self.fetch = async (address, options) => {
    if (String(address) === `${ROOT}pyodide.asm.wasm`) return new Response(wasm, { headers });
    return String(address) === `${ROOT}stdlib` ? new Response(stdlib) : realFetch(address, options);
  };
  pyodide = await /** @type {PyodideModule} */ (loader).loadPyodide({
    indexURL: ROOT,
    packageBaseUrl: ROOT,
    stdLibURL: `${ROOT}stdlib`,
    lockFileContents: plan.lock,
    createPyodideModule: runtime.default,
    // With no zone set, Typst asks for one through eval, which the policy forbids, and crashes.
    env: { TZ: "UTC0" },
  });
  self.fetch = realFetch;
  await install(plan.first);
  return pyodide.runPython(ATTEMPT);
}

async function start() {
  tellProgress();
  await (python = startPython());
  stage = "checking";
  tellProgress();
  await install(plan.second);
  pyodide.runPython("import puzzlewright.export.typst.typeset");
  stage = "ready";
  tellProgress();
}

/** @param {unknown} fault */
function fail(fault) {
  console.warn(fault);
  tell({
    status: { stage: "failed", message: fault instanceof NotDownloaded ? NO_DOWNLOAD : STOPPED },
  });
}

/** Asks Python, and asks again after supplying each thing that it lacks. @param {string} request */
async function answer(request) {
  const attempt = await python;
  for (;;) {
    const outcome = attempt(request);
    const text = outcome.slice(outcome.indexOf(" ") + 1);
    if (outcome.startsWith("reply")) return { reply: text };
    const names = plan.needs[text] ?? [];
    if (names.every((name) => installed.has(name))) {
      console.error(`Python lacks ${text}, and no part supplies it.`);
      return { fault: FAULT };
    }
    await install(names);
  }
}

/** @param {Order} order */
export async function obey(order) {
  if ("plan" in order) {
    plan = order.plan;
    store = (async () => caches.open(order.store))().catch(() => undefined);
    return start().catch(fail);
  }
  try {
    tell({ id: order.id, ...(await answer(order.request)) });
  } catch (fault) {
    if (stage === "loading") return fail(fault);
    if (fault instanceof NotDownloaded) return tell({ id: order.id, fault: NO_EXTRA });
    // Anything but an exception in Python means that Pyodide itself has broken.
    if (!(fault instanceof Error && fault.name === "PythonError")) return fail(fault);
    console.error(fault);
    tell({ id: order.id, fault: FAULT });
  }
}
