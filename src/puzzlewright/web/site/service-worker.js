// Requests for the page -> the copy on this device.
//
// Every file but the index has a hash in its name, so builds share one store without mixing, and
// what has not changed is not fetched again. worker.js reads and fills the same store.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const ROOT = worker.registration.scope;
const STORE = `puzzlewright ${ROOT}`;
const INDEX = "index.html";
/** What the site needs in order to start, in the language that this script's address names. */
const HASHES = { ...SITE.hashes, ...SITE.spoken[worker.location.search.slice(1)] };

/** @param {string} name */
function keyOf(name) {
  return ROOT + (name === INDEX ? `${name}?${encodeURIComponent(HASHES[name])}` : name);
}

/** The browser's cache is tried first, since the page has just loaded most of these. @param {string} name */
async function keep(name) {
  const store = await caches.open(STORE);
  const held = await store.match(keyOf(name));
  if (held) return held;
  const integrity = HASHES[name];
  const response = await fetch(ROOT + (name === INDEX ? "" : name), {
    integrity,
    cache: "force-cache",
  }).catch(() => fetch(ROOT + name, { integrity, cache: "reload" }));
  // A copy, because a response that was redirected may not answer a navigation.
  const headers = { "Content-Type": response.headers.get("Content-Type") ?? "" };
  const body = await response.blob();
  await store.put(keyOf(name), new Response(body, { headers }));
  return new Response(body, { headers });
}

/** A tab that is still on an earlier build finds that build's files too. @param {string} name @param {Request} request */
async function respond(name, request) {
  const finding = name in HASHES ? keep(name) : caches.match(request, { cacheName: STORE });
  return (await finding.catch(() => undefined)) ?? fetch(request);
}

/** Removes other builds' files, once no tab can be using them. @param {string} engine The sender's script. */
async function tidy(engine) {
  const tabs = await worker.clients.matchAll({ type: "window" });
  const store = await caches.open(STORE);
  const held = await store.keys();
  const { installing, waiting } = worker.registration;
  if (!(engine in HASHES) || tabs.length > 1 || installing || waiting) return;
  const wanted = new Set([...Object.keys(HASHES), ...SITE.lazy].map(keyOf));
  await Promise.all(held.filter((it) => !wanted.has(it.url)).map((it) => store.delete(it)));
}

// A build takes over only when all of it is here. Until then the earlier one is served.
worker.addEventListener("install", (event) => {
  event.waitUntil(Promise.all(Object.keys(HASHES).map(keep)).then(() => worker.skipWaiting()));
});

worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("message", (event) => event.waitUntil(tidy(event.data)));

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const name = request.url.slice(ROOT.length).replace(/[?#].*/, "") || INDEX;
  // Folders are left alone: parts/ is the worker's affair, and any other may be another site.
  if (request.method !== "GET" || !request.url.startsWith(ROOT) || name.includes("/")) return;
  event.respondWith(respond(name, request));
});
