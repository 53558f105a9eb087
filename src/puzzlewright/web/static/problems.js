// The engine's problems -> what the teacher reads, with a button for each fix that is one click.

/** @import { Problem } from "./types" */
import { byId, make } from "./dom.js";
import { setOption, state } from "./store.js";
import { say } from "./words.js";
import { results, side } from "./work.js";

const MOST_SHOWN = 6;

/** What making the chosen activity said; until that is known, what holds for any activity. */
export function currentProblems() {
  const made = results.previews[side] ?? results.suits[state.activity];
  if (!made) return results.check?.problems;
  const found = made.problems;
  // A fault in the settings is refused before the rows are looked at.
  const isEarly =
    found.some((it) => it.severity === "error") && !found.some((it) => it.rows.length);
  return isEarly ? [...found, ...rowProblems()] : found;
}

const rowProblems = () => results.check?.problems.filter((it) => it.rows.length) ?? [];

/** @type {typeof setOption} */
const apply = (option, value) =>
  option === "swap" ? byId("swap").click() : setOption(option, value);

/**
 * @param {Problem} problem
 * @param {boolean} withRemedy
 */
export function problemView(problem, withRemedy = true) {
  const label = make("strong", {}, say(`problems.${problem.severity}`));
  const view = make(
    "div",
    { className: `problem ${problem.severity}` },
    make("p", {}, label, " ", problem.message),
  );
  if (withRemedy && problem.hint) view.append(make("p", { className: "hint" }, problem.hint));
  for (const { label, option, value } of withRemedy ? problem.fixes : []) {
    view.append(make("button", { type: "button", onclick: () => apply(option, value) }, label));
  }
  return view;
}

/**
 * Redraws only on a change, so that a focused button stays and a screen reader does not repeat.
 * @param {HTMLElement} place
 * @param {Problem[]} problems
 */
export function showProblems(place, problems, withRemedy = true) {
  const signature = JSON.stringify(problems);
  if (place.dataset.shows === signature) return;
  place.dataset.shows = signature;
  // The way out of a long list of errors goes first.
  const rank = (/** @type {Problem} */ it) =>
    Number(it.kind !== "would-work" || problems.length <= MOST_SHOWN);
  const first = [...problems].sort((a, b) => rank(a) - rank(b)).slice(0, MOST_SHOWN);
  const isNew = (/** @type {Problem} */ it, /** @type {number} */ at) =>
    first.findIndex((other) => other.hint === it.hint) === at;
  const shown = first.map((it, at) => problemView(it, withRemedy && isNew(it, at)));
  const more = problems.length - shown.length;
  place.replaceChildren(
    ...shown,
    ...(more ? [make("p", { className: "hint" }, say("problems.more", { count: more }))] : []),
  );
}
