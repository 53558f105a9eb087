// An example, or a topic that is found by its words, age and strand -> the rows.

/** @import { State, TopicEntry } from "./types" */
import { byId, fill, make, wholeIn } from "./dom.js";
import { report } from "./importing.js";
import { replaceList } from "./list.js";
import { catalogue, onChange, state } from "./store.js";
import { say } from "./words.js";

const [choice, level, mix, age, strand] = [
  "ready-made",
  "level",
  "mix",
  "topic-age",
  "topic-strand",
].map((id) => byId(id, HTMLSelectElement));
const [count, upTo, tables, search] = ["count", "up-to", "tables", "topic-search"].map((id) =>
  byId(id, HTMLInputElement),
);
/** Those that every topic has. */
const COMMON_LEVELS = Object.fromEntries(
  ["medium", "easy", "hard"].map((name) => [name, say(`topics.${name}`)]),
);
/** It stays chosen while a search hides it. */
let chosen = "";
/** What the controls are set to ask for. @type {State["topic"]} */
let ordered = null;

const option = (/** @type {string} */ value, text = value) => make("option", { value }, text);
const titleOf = (/** @type {string} */ example) => say(`examples.${example}`);
const unaccented = (/** @type {string} */ text) => text.normalize("NFD").replace(/\p{M}/gu, "");
const wordsIn = (/** @type {string} */ text) =>
  unaccented(text.toLowerCase()).match(/[\p{L}\p{N}%]+/gu) ?? [];

/** Whether each word of the search begins one of these. @param {string[]} texts */
function isSought(...texts) {
  const words = wordsIn(texts.join(" "));
  return wordsIn(search.value).every((start) => words.some((word) => word.startsWith(start)));
}

/** @param {TopicEntry} topic */
function isWanted(topic) {
  const [youngest, oldest] = topic.ages;
  return (
    (!age.value || (youngest <= Number(age.value) && Number(age.value) <= oldest)) &&
    (!strand.value || strand.value === topic.strand) &&
    isSought(topic.name, topic.title, ...topic.otherNames, ...Object.values(topic.levels))
  );
}

/**
 * @param {TopicEntry[]} topics
 * @param {(topic: TopicEntry) => HTMLOptionElement} shown
 */
function byStrand(topics, shown) {
  return [...new Set(topics.map((it) => it.strand))].map((label) =>
    make("optgroup", { label }, ...topics.filter((it) => it.strand === label).map(shown)),
  );
}

/** Once the list is the teacher's own, nothing is marked, so the same one can be chosen again. */
const markChoice = () => (choice.value = state.example ? chosen : "");

function showChoices() {
  const topics = catalogue.topics.filter(isWanted);
  const examples = Object.keys(catalogue.examples)
    .filter(
      (name) => !age.value && !strand.value && isSought(titleOf(name), say("topics.examples")),
    )
    .map((name) => option(`example:${name}`, titleOf(name)));
  choice.replaceChildren(
    ...byStrand(topics, (it) =>
      option(`topic:${it.name}`, `${it.title} (${it.ages.join("–")}): ${it.example}`),
    ),
    ...(examples.length ? [make("optgroup", { label: say("topics.examples") }, ...examples)] : []),
  );
  markChoice();
  byId("topics-found").textContent = topics.length
    ? say("topics.found", { count: topics.length })
    : say("topics.none");
}

/** The one that is chosen, and then any that is mixed with it. */
function chosenTopics() {
  const names = chosen.startsWith("topic:") ? new Set([chosen.split(":")[1], mix.value]) : [];
  return [...names].flatMap((name) => catalogue.topics.filter((it) => it.name === name));
}

function showTopicOptions() {
  const [topics, before] = [chosenTopics(), level.value];
  const levels = topics.length === 1 ? topics[0].levels : COMMON_LEVELS;
  byId("topic-options").hidden = !topics.length;
  byId("tables-field").hidden = !topics.some((it) => it.tables);
  level.replaceChildren(
    ...Object.entries(levels).map(([name, text]) =>
      option(
        name,
        name in COMMON_LEVELS && topics.length === 1 ? `${COMMON_LEVELS[name]}. ${text}` : text,
      ),
    ),
  );
  if (before in levels) level.value = before;
}

function useReadyMade() {
  const topics = chosenTopics();
  const name = topics.map((it) => it.name).join("+") || chosen.split(":")[1];
  if (!name) return;
  report("");
  if (!topics.length) return replaceList({ name, rows: catalogue.examples[name], example: true });
  ordered = {
    name,
    level: level.value,
    count: wholeIn(count),
    tables: (topics.some((it) => it.tables) && tables.value) || null,
    up_to: wholeIn(upTo),
  };
  // Until the engine has drawn the rows, only another topic's may stand in for them.
  const rows = state.topic ? state.rows : [];
  replaceList({ name, rows, example: true, topic: ordered }, { group: "topic" });
}

/** @param {NonNullable<State["topic"]>} order */
function showOrder(order) {
  const [first, second = ""] = order.name.split("+");
  [chosen, mix.value] = [`topic:${first}`, second];
  showTopicOptions();
  fill(level, order.level ?? level.value);
  fill(count, String(order.count ?? ""));
  fill(upTo, String(order.up_to ?? ""));
  fill(tables, order.tables ?? "");
}

/** An undo, a reload or another list may have changed it. An edited topic keeps its controls. */
function followList() {
  const isChosen = state.example ? chosen === `example:${state.name}` : state.made.length > 0;
  if (state.topic && state.topic !== ordered) showOrder(state.topic);
  else if (!state.topic && !isChosen && chosen) {
    chosen = "";
    showTopicOptions();
  }
  ordered = state.topic;
  // The closed control has room for only the start of it.
  const [topic, mixed] = chosenTopics();
  byId("level-in-full").textContent = (!mixed && topic?.levels[level.value]) || "";
  markChoice();
}

const ages = catalogue.topics.flatMap((it) => it.ages);
for (let it = Math.min(...ages); it <= Math.max(...ages); it++) age.append(option(String(it)));
strand.append(...[...new Set(catalogue.topics.map((it) => it.strand))].map((it) => option(it)));
mix.append(...byStrand(catalogue.topics, (it) => option(it.name, it.title)));
showChoices();
followList();

onChange(followList);
search.oninput = age.onchange = strand.onchange = showChoices;
choice.onchange = mix.onchange = () => {
  chosen = choice.value || chosen;
  showTopicOptions();
  useReadyMade();
};
level.onchange = count.oninput = upTo.oninput = tables.oninput = useReadyMade;
