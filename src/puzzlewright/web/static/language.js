// The control that changes the page's language.

import { byId, make } from "./dom.js";
import { catalogue, language, speak } from "./words.js";

const control = byId("page-language", HTMLSelectElement);

for (const [code, { name }] of Object.entries(catalogue.languages))
  control.append(make("option", { value: code, lang: code, selected: code === language }, name));
control.onchange = () => speak(control.value);
