/**
 * The elements around `element`, nearest first: the next and previous rows if it is a row, then its
 * parent, and so on upwards.
 */
function surroundingsOf(element: Element): Element[] {
  const parent = element.parentElement;
  if (!parent || element.matches("main, dialog, body")) return [];
  const neighbours = element.matches("li, tr")
    ? [element.nextElementSibling, element.previousElementSibling].filter((one) => one !== null)
    : [];
  return [...neighbours, parent, ...surroundingsOf(parent)];
}

/**
 * Notes where a button is, and returns a function that focuses it. An action often removes its own
 * button, as buying a listing does. The focus then moves to the nearest element that is left.
 * Without this, the browser would send it back to the top of the page.
 */
export function rememberFocus(button: HTMLElement): () => void {
  const surroundings = surroundingsOf(button);
  const { pathname } = location;

  function moveIfLost() {
    if (button.isConnected) return;
    stopWatching();
    if (document.activeElement !== document.body || location.pathname !== pathname) return;
    const nearest = surroundings.find((element) => element.isConnected);
    if (!(nearest instanceof HTMLElement)) return;
    // Focus the row and not its button, so that a second Enter does not act on another row.
    nearest.tabIndex = -1;
    nearest.focus({ preventScroll: true });
    rememberFocus(nearest)();
  }
  const removals = new MutationObserver(moveIfLost);
  function stopWatching() {
    removals.disconnect();
    document.removeEventListener("focusin", stopWatching);
  }

  return () => {
    button.focus({ preventScroll: true });
    removals.observe(document.body, { childList: true, subtree: true });
    document.addEventListener("focusin", stopWatching);
    moveIfLost();
  };
}
