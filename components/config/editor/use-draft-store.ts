import { useEffect, useEffectEvent, useState, useSyncExternalStore } from "react";
import { useServersEvent } from "@/components/shell/live-updates";
import { toast } from "@/components/ui/toast";
import type { Base } from "@/lib/content/config/draft";
import { DraftStore, type Merge } from "../draft/draft-store";
import { useMergeText } from "../publish/use-merge-text";

/** The admin's draft. Versions that others publish are merged into it as they appear. */
export function useDraftStore(account: string, live: Base) {
  const describeMerge = useMergeText();
  const [store] = useState(() => new DraftStore(`classeur-draft-${account}`, live));
  const state = useSyncExternalStore(store.subscribe, store.getState);

  function catchUpIfSeen() {
    if (!document.hidden) void store.catchUp();
  }
  const catchUpNow = useEffectEvent(catchUpIfSeen);
  useServersEvent(catchUpIfSeen);

  const announce = useEffectEvent((merge: Merge) => toast(describeMerge(merge)));
  useEffect(() => void (state.merge && announce(state.merge)), [state.merge]);

  useEffect(() => {
    const catchUp = () => catchUpNow();
    const stop = new AbortController();
    const { signal } = stop;
    document.addEventListener("visibilitychange", catchUp, { signal });
    addEventListener("storage", (event) => store.followOtherTab(event) && catchUp(), { signal });
    const beforeLeaving = (event: Event) => {
      store.storage.flush();
      if (!store.getState().isKept) event.preventDefault();
    };
    addEventListener("beforeunload", beforeLeaving, { signal });
    addEventListener("pagehide", beforeLeaving, { signal });
    catchUp();
    return () => stop.abort();
  }, [store]);

  return { store, state };
}
