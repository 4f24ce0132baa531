import { useState } from "react";
import type { FailureCode } from "@/lib/platform/base/attempt";

const TOLD_OF_CHANGE: FailureCode[] = ["price_changed", "terms_changed"];

/**
 * A page refreshes under its open dialog, so the terms on show may not be those that the player
 * read. This remembers the terms at the opening, until the player has been told of a change.
 */
export function useSeenTerms(terms: unknown) {
  const current = JSON.stringify(terms ?? null);
  const [seen, setSeen] = useState<string | null>(current);
  const [isWarned, setWarned] = useState(false);
  return {
    isWarned,
    /** Whether the form may be sent. If not, the player is warned, and the next try may. */
    check(): boolean {
      setWarned(seen !== current);
      setSeen(current);
      return seen === current;
    },
    /** The server has told them, and the new terms are on their way with the page. */
    onFailure: (code: FailureCode) => TOLD_OF_CHANGE.includes(code) && setSeen(null),
    /** To be called while rendering, once nothing is pending. */
    catchUp: () => seen === null && setSeen(current),
  };
}
