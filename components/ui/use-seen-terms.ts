import { useState } from "react";
import type { FailureCode } from "@/lib/platform/base/attempt";

const TOLD_OF_CHANGE: FailureCode[] = ["price_changed", "terms_changed"];

/**
 * The page can refresh while a dialog is open, so the terms on screen may differ from those that
 * the player read. This hook remembers the terms from when the form opened, until the player has
 * been told of a change.
 */
export function useSeenTerms(terms: unknown) {
  const current = JSON.stringify(terms ?? null);
  const [seen, setSeen] = useState<string | null>(current);
  const [isWarned, setWarned] = useState(false);
  return {
    isWarned,
    /** Whether the form may be sent. If the terms changed, it warns and allows the next try. */
    check(): boolean {
      setWarned(seen !== current);
      setSeen(current);
      return seen === current;
    },
    /**
     * If the server refused because the terms changed, the player needs no second warning. Forget
     * the old terms, and let `catchUp` take the new ones from the refreshed page.
     */
    onFailure: (code: FailureCode) => TOLD_OF_CHANGE.includes(code) && setSeen(null),
    /** Call this while rendering, once no command is pending. */
    catchUp: () => seen === null && setSeen(current),
  };
}
