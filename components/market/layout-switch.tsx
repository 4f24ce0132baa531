"use client";

import { LayoutGrid, List } from "lucide-react";
import { useTranslations } from "next-intl";
import { useSyncExternalStore } from "react";
import { MARKET_LAYOUT_COOKIE } from "@/lib/features/market/layouts";

const listeners = new Set<() => void>();

function subscribe(listener: () => void) {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

function remember(isList: boolean) {
  document.cookie = `${MARKET_LAYOUT_COOKIE}=${isList ? "list" : "grid"}; path=/; max-age=31536000; samesite=lax`;
  for (const listener of listeners) listener();
}

/**
 * The two layouts have the same markup, so a switch needs no request. The browser reads the cookie
 * itself, because a prefetched page may have been rendered before the switch.
 */
export const useIsList = (renderedAsList: boolean): boolean =>
  useSyncExternalStore(
    subscribe,
    () => document.cookie.split("; ").includes(`${MARKET_LAYOUT_COOKIE}=list`),
    () => renderedAsList,
  );

export function LayoutSwitch({ renderedAsList }: { renderedAsList: boolean }) {
  const t = useTranslations("market");
  const isList = useIsList(renderedAsList);
  const label = t(isList ? "showGrid" : "showList");
  return (
    <button
      className="button button-icon"
      aria-label={label}
      title={label}
      onClick={() => remember(!isList)}
    >
      {isList ? <LayoutGrid size={18} /> : <List size={18} />}
    </button>
  );
}
