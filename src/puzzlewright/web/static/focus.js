// When the control that has the focus is removed or hidden, what held it takes the focus, so that
// a keyboard or a screen reader carries on from there and not from the top of the page.

/** @type {HTMLElement[]} The control that was last focused, then all that hold it. */
let path = [];
let isDue = false;

const isShown = (/** @type {Element} */ element) => element.getClientRects().length > 0;

function rescue() {
  isDue = false;
  const isAdrift = [document.body, path[0]].some((it) => it === document.activeElement);
  const holder = isAdrift && path.find(isShown);
  if (!holder || holder === path[0]) return;
  if (!holder.hasAttribute("tabindex")) holder.tabIndex = -1;
  holder.focus({ preventScroll: true });
}

document.addEventListener("focusin", (event) => {
  path = event.composedPath().filter((it) => it instanceof HTMLElement);
});

new MutationObserver(() => {
  if (!isDue) requestAnimationFrame(rescue);
  isDue = true;
}).observe(document.body, { subtree: true, childList: true, attributes: true });
