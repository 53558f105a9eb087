// The state -> what the engine says of it. One request runs at a time, the most wanted first,
// and a reply to a state that has since changed is thrown away.

/** @import { Engine, Reply, Results, Side, Status } from "./types" */
import { picturesOf } from "./album.js";
import { startEngine } from "./engine.js";
import { activityOf, adjust, catalogue, onChange, optionsOf, state } from "./store.js";
import { language, say } from "./words.js";

/** In milliseconds. An activity that is slow to try waits for a rest, or typing would wait for it. */
const [SLOW, REST] = [150, 2000];

/** @type {Status} */
export let status = { stage: "loading" };
/** @type {Results} */
export let results = { previews: {}, suits: {} };
/** @type {Side} */
export let side = "pupil";
/** @type {Engine} */
let engine;
/** @type {(() => void)[]} */
const listeners = [];
let asked = "";
let drawn = "";
let busy = false;
let timer = 0;
let restTimer = 0;
/** @type {Record<string, number>} */
const lastTook = {};

/** @param {() => void} listener */
export function onResult(listener) {
  listeners.push(listener);
}

function tell() {
  for (const listener of listeners) listener();
}

export function jobFor(activity = activityOf()) {
  const { code, name, rows, stored, story, topic } = state;
  const saved = activity.name === state.activity ? state.saved : null;
  const source = activity.takes === "story" ? { story } : { rows, stored, topic };
  const options = optionsOf(activity);
  return {
    activity: activity.name,
    code,
    name,
    ...source,
    pictures: picturesOf(rows),
    saved,
    options,
    locale: navigator.language,
  };
}

/** An engine names its faults. What the browser itself says of one is not for a teacher. */
export const reasonFor = (name = "") =>
  say(Object.hasOwn(catalogue.words, name) ? name : "engine.fault");

/**
 * A fault in the engine comes back as a refusal, so that it is shown like any other.
 * @param {object} request
 * @returns {Promise<Reply & Record<string, any>>}
 */
export async function ask(request) {
  try {
    return await engine.call({ ...request, language });
  } catch (fault) {
    const message = reasonFor(fault instanceof Error ? fault.message : "");
    const hint = say("engine.list-kept");
    return {
      refused: true,
      problems: [{ severity: "error", kind: "engine", rows: [], message, hint, fixes: [] }],
    };
  }
}

/** @returns {{ request: object, keep: (reply: any) => void } | undefined} */
function nextStep() {
  const [job, wanted, into] = [jobFor(), side, results];
  const takesList = activityOf().takes === "list";
  const draw = JSON.stringify([state.topic, state.code, job.options]);
  if (takesList && state.topic && draw !== drawn) {
    const keep = (/** @type {{ rows?: string[][] }} */ { rows }) => {
      drawn = draw;
      if (rows) adjust({ rows });
    };
    return { request: { action: "draw", job }, keep };
  }
  if (status.stage === "ready" && !into.previews[wanted]) {
    return {
      request: { action: "preview", job, pages: wanted },
      keep: (it) => (into.previews[wanted] = it),
    };
  }
  if (takesList && !into.check)
    return { request: { action: "check", job }, keep: (it) => (into.check = it) };
  // Trying an activity can be slow, and the first sheet must not wait behind that.
  const others = status.stage === "ready" ? catalogue.activities : [];
  const affordable = others.filter((it) => !(restTimer && lastTook[it.name] > SLOW));
  const next = [activityOf(), ...affordable].find((it) => !into.suits[it.name]);
  if (!next) return;
  const began = performance.now();
  return {
    request: { action: "suits", job: jobFor(next) },
    keep(it) {
      into.suits[next.name] = it;
      lastTook[next.name] = performance.now() - began;
    },
  };
}

async function work() {
  if (busy) return;
  busy = true;
  while (!timer && (status.stage === "checking" || status.stage === "ready")) {
    const [step, before] = [nextStep(), results];
    if (!step) break;
    const reply = await ask(step.request);
    if (results !== before) continue;
    step.keep(reply);
    tell();
  }
  busy = false;
}

/** The timer lets all the changes of one event be asked about together. */
function startOver() {
  results = { previews: {}, suits: {} };
  clearTimeout(timer);
  timer = setTimeout(() => {
    timer = 0;
    work();
  });
  clearTimeout(restTimer);
  restTimer = setTimeout(() => {
    restTimer = 0;
    work();
  }, REST);
}

/** @param {Side} wanted */
export function showSide(wanted) {
  side = wanted;
  tell();
  work();
}

export function start() {
  engine = startEngine((next) => {
    status = next;
    tell();
    work();
  });
  startOver();
}

onChange(() => {
  const now = JSON.stringify({ ...state, draft: "" });
  if (now !== asked) startOver();
  if (!state.topic) drawn = "";
  asked = now;
  tell();
});
