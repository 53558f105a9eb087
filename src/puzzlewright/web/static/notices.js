// Work that was set aside, or that is not being kept -> a notice, and the way to have it back.

import { announce, byId } from "./dom.js";
import {
  forget,
  isBehind,
  isKept,
  isRemembered,
  onOtherTab,
  recalled,
  remember,
} from "./keeping.js";
import { bringBack, countOf, isOwn, replaceWork } from "./list.js";
import { adjust, onChange, state } from "./store.js";
import { focusWork } from "./table.js";
import { say } from "./words.js";

const remembered = byId("remember", HTMLInputElement);

/**
 * @param {string} id
 * @param {string} text
 */
function showNotice(id, text) {
  const line = byId(`${id}-text`);
  byId(id).hidden = !text;
  if (line.textContent === text) return;
  line.textContent = text;
  byId("notice-announcer").textContent = text;
}

function asideText() {
  const { rows, story } = state.aside ?? {};
  const list = rows && say("keeping.list-aside", { count: countOf(rows) });
  return [list, story && say("keeping.story-aside")].filter(Boolean).join(" ");
}

function show() {
  remembered.checked = isRemembered();
  showNotice("aside", asideText());
  showNotice("behind", isBehind() ? say("keeping.behind") : "");
  byId("unkept").hidden = isKept || !isOwn();
}

remembered.onchange = () => {
  if (remembered.checked) remember(state);
  else forget();
  show();
};
byId("bring-back").onclick = () => {
  bringBack();
  focusWork();
  announce(say("keeping.back"));
};
byId("drop-aside").onclick = () => {
  adjust({ aside: null });
  focusWork();
};
byId("recall").onclick = () => {
  const other = recalled();
  // Unread text is work too, so this tab's stays, and is remembered along with that list.
  if (other) replaceWork({ ...other, draft: state.draft || (other.draft ?? "") });
  remember(state);
  show();
  focusWork();
};
byId("overrule").onclick = () => {
  remember(state);
  show();
  remembered.focus();
};

onChange(show);
onOtherTab(show);
show();
