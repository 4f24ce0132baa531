import { useEffect, useState, useSyncExternalStore } from "react";
import type { RewardNews } from "./reward-news";

let holds = 0;
const listeners = new Set<() => void>();

function subscribe(listener: () => void) {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

function changeHolds(by: number) {
  holds += by;
  for (const listener of listeners) listener();
}

/** Keeps new rewards off the screen, where they would give away cards that are still face down. */
export function useHoldRewards(isHolding: boolean): void {
  useEffect(() => {
    if (!isHolding) return;
    changeHolds(1);
    return () => changeHolds(-1);
  }, [isHolding]);
}

interface Props {
  hasNewRewards: boolean;
  renderedAtMs: number;
}

/** Shows new rewards over any page. The code that draws them is loaded when the first one comes. */
export function RewardWatcher({ hasNewRewards, renderedAtMs }: Props) {
  const [loaded, setLoaded] = useState<{ RewardNews: typeof RewardNews }>();
  const isHeld = useSyncExternalStore(
    subscribe,
    () => holds > 0,
    () => false,
  );
  const occasion = hasNewRewards ? renderedAtMs : null;
  useEffect(() => {
    // If the script does not load, the reward stays unseen, and the next refresh tries again.
    if (occasion !== null) import("./reward-news").then(setLoaded, () => {});
  }, [occasion]);
  return loaded && !isHeld && <loaded.RewardNews occasion={occasion} />;
}
