import { useCallback, useEffect, useRef, useState } from "react";
import type { KnownItem } from "@/lib/modules/durability/items";
import type { Summary } from "@/lib/modules/durability/overview";
import type { FailureCode } from "@/module-kit/shared";
import { callRoute, useServersEvent } from "@/module-kit/ui";

interface Loaded extends Summary {
  items: KnownItem[];
}

/**
 * Loads the game servers and their items, and reloads them when a server changes. The list of items
 * is long, so it is fetched again only if the summary's `stamp` has changed.
 */
export function useServers() {
  const [loaded, setLoaded] = useState<Loaded>();
  const [failure, setFailure] = useState<FailureCode>();
  const last = useRef<{ call: number; loaded?: Loaded }>({ call: 0 });

  const reload = useCallback(() => {
    const call = ++last.current.call;
    void (async () => {
      const summary = await callRoute<Summary>("/admin/durability/summary");
      if (call !== last.current.call) return;
      if (!summary.ok) return setFailure(summary.code);
      const known = last.current.loaded;
      const items =
        known?.stamp === summary.value.stamp
          ? ({ ok: true, value: known.items } as const)
          : await callRoute<KnownItem[]>("/admin/durability/items");
      if (call !== last.current.call) return;
      setFailure(items.ok ? undefined : items.code);
      if (items.ok) setLoaded((last.current.loaded = { ...summary.value, items: items.value }));
    })();
  }, []);
  useEffect(reload, [reload]);
  useServersEvent(reload);
  return { ...loaded, failure };
}

export type Servers = ReturnType<typeof useServers>;
