import { useSyncExternalStore } from "react";

const topLayer = () => [...document.querySelectorAll("dialog:modal")].at(-1) ?? document.body;

function watchDialogs(onChange: () => void) {
  const observer = new MutationObserver(onChange);
  observer.observe(document.body, { subtree: true, childList: true, attributeFilter: ["open"] });
  return () => observer.disconnect();
}

/** Where to put something that must take clicks: an open dialog makes the rest of the page inert. */
export const useTopLayer = (): Element => useSyncExternalStore(watchDialogs, topLayer);
