import { useEffect, useState } from "react";
import { callRoute } from "@/components/ui/call-route";
import { newKey } from "@/components/ui/use-command";
import { noteRewardsShown } from "./actions";
import type { RewardView } from "./reward-view";

/** The rewards that this tab has shown. The server may not have recorded the latest ones yet. */
const shown = new Set<number>();

/** Records that these rewards are on screen, so that no page shows them again. */
export function useNoteShown(rewards: readonly RewardView[]): void {
  useEffect(() => {
    const ids = rewards.map(({ id }) => id).filter((id) => !shown.has(id));
    if (ids.length === 0) return;
    for (const id of ids) shown.add(id);
    // If this fails, the worst that follows is that the reward is shown again after a reload.
    noteRewardsShown(newKey(), { ids }).catch(() => {});
  }, [rewards]);
}

/**
 * The rewards that wait to be shown. They are loaded again whenever `occasion` changes to anything
 * but null. A tab in the background waits until it is looked at.
 */
export function useNewRewards(occasion: string | number | null) {
  const [waiting, setWaiting] = useState<RewardView[]>([]);
  useEffect(() => {
    if (occasion === null) return;
    let isWanted = true;
    async function load() {
      if (document.hidden) return;
      document.removeEventListener("visibilitychange", onVisible);
      const answer = await callRoute<RewardView[]>("/api/new-rewards");
      if (!isWanted || !answer.ok) return;
      setWaiting((known) => {
        const isNew = ({ id }: RewardView) => !shown.has(id) && !known.some((one) => one.id === id);
        return [...known, ...answer.value.filter(isNew)];
      });
    }
    const onVisible = () => void load();
    document.addEventListener("visibilitychange", onVisible);
    onVisible();
    return () => {
      isWanted = false;
      document.removeEventListener("visibilitychange", onVisible);
    };
  }, [occasion]);

  return {
    /** Completions are celebrated one at a time. */
    completed: waiting.find(({ completion }) => completion),
    lesser: waiting.filter(({ completion }) => !completion),
    dismiss: (done: readonly RewardView[]) =>
      setWaiting((known) => known.filter((reward) => !done.includes(reward))),
  };
}
