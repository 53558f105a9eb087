// The control that changes the page's language.

import { byId, make } from "./dom.js";
import { isKept } from "./keeping.js";
import { catalogue, language, say, speak } from "./words.js";

const control = byId("page-language", HTMLSelectElement);

for (const [code, { name }] of Object.entries(catalogue.languages))
  control.append(make("option", { value: code, lang: code, selected: code === language }, name));
control.onchange = () => {
  if (isKept || confirm(say("top.would-lose"))) speak(control.value);
  else control.value = language;
};
