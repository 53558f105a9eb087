// An example or a topic -> the rows.

import { byId, make } from "./dom.js";
import { report } from "./importing.js";
import { catalogue, change, freshList } from "./store.js";

const [choice, level] = ["ready-made", "level"].map((id) => byId(id, HTMLSelectElement));
const [count, tables] = ["count", "tables"].map((id) => byId(id, HTMLInputElement));
const chosenTopic = () => catalogue.topics.find((topic) => `topic:${topic.name}` === choice.value);

function showTopicOptions() {
  const topic = chosenTopic();
  byId("topic-options").hidden = !topic;
  byId("tables-field").hidden = !topic?.tables;
  level.replaceChildren(
    ...Object.entries(topic?.levels ?? {}).map(([value, text]) => make("option", { value }, text)),
  );
}

function useReadyMade() {
  const [topic, name] = [chosenTopic(), choice.value.split(":")[1]];
  if (!name) return;
  report("");
  if (!topic)
    return change({ ...freshList(), name, rows: catalogue.examples[name], example: true });
  const order = {
    name,
    level: level.value,
    count: Math.round(Number(count.value)),
    tables: (topic.tables && tables.value) || null,
  };
  change({ ...freshList(), name, example: true, topic: order }, "topic");
}

const spelt = (/** @type {string} */ name) =>
  name[0].toUpperCase() + name.slice(1).replaceAll("-", " ");
choice.append(
  make(
    "optgroup",
    { label: "New questions on a topic" },
    ...catalogue.topics.map(({ name, title }) => make("option", { value: `topic:${name}` }, title)),
  ),
  make(
    "optgroup",
    { label: "Example lists" },
    ...Object.keys(catalogue.examples).map((name) =>
      make("option", { value: `example:${name}` }, spelt(name)),
    ),
  ),
);
choice.onchange = () => (showTopicOptions(), useReadyMade());
level.onchange = count.oninput = tables.oninput = useReadyMade;
