import { useEffect, useEffectEvent, useState, useSyncExternalStore } from "react";
import { useServersEvent } from "@/components/shell/live-updates";
import { toast } from "@/components/ui/toast";
import type { Base } from "@/lib/content/config/draft";
import type { SavedDraft } from "@/lib/content/config/saved-draft";
import { DraftStore, type Merge } from "../draft/draft-store";
import { useMergeText } from "../publish/use-merge-text";

/** The admin's draft. Versions that others publish are merged into it as they appear. */
export function useDraftStore(account: string, live: Base, saved: SavedDraft) {
  const describeMerge = useMergeText();
  const [store] = useState(() => new DraftStore(account, live, saved));
  const state = useSyncExternalStore(store.subscribe, store.getState);

  function refreshIfSeen() {
    if (!document.hidden) void store.refresh();
  }
  const refreshNow = useEffectEvent(refreshIfSeen);
  useServersEvent(refreshIfSeen);

  const announce = useEffectEvent((merge: Merge) => toast(describeMerge(merge)));
  useEffect(() => void (state.merge && announce(state.merge)), [state.merge]);

  useEffect(() => {
    const refresh = () => refreshNow();
    const saveNow = () => void (store.sync.state.isSaved || store.sync.exchange());
    const beforeLeaving = (event: Event) => {
      store.sync.keep();
      if (!store.sync.state.isKept) event.preventDefault();
    };
    // A tab empties its key once the site has its changes.
    const followOtherTab = (event: StorageEvent) =>
      store.storage.concerns(event) && event.newValue === null && refresh();
    const stop = new AbortController();
    const { signal } = stop;
    document.addEventListener("visibilitychange", () => (document.hidden ? saveNow() : refresh()), {
      signal,
    });
    addEventListener("blur", saveNow, { signal });
    addEventListener("focus", refresh, { signal });
    addEventListener("online", refresh, { signal });
    addEventListener("storage", followOtherTab, { signal });
    addEventListener("beforeunload", beforeLeaving, { signal });
    addEventListener("pagehide", beforeLeaving, { signal });
    store.sync.setOpen(true);
    refresh();
    return () => {
      stop.abort();
      store.sync.setOpen(false);
    };
  }, [store]);

  return { store, state };
}
