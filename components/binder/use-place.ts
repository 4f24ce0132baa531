import { useSearchParams } from "next/navigation";
import { useEffect, useState } from "react";
import { pushQuery, replaceQuery, type QueryChanges } from "@/components/ui/query";

/** Where the reader is in a collection. */
interface Place {
  /** The position of a pocket on the open page, starting at 1. It is 0 if the address has none. */
  at: number;
  /** The card whose dialog is open. */
  card: string | null;
}

function placeIn(query: Pick<URLSearchParams, "get">): Place {
  const at = Number(query.get("at"));
  return { at: Number.isInteger(at) && at > 0 ? at : 0, card: query.get("card") };
}

/**
 * Keeps the place in the address, without asking the server. The router learns of a new address a
 * moment later, or only once a refresh under way has ended. Until then the place is read from the
 * browser, so that it shows at once and no press is lost.
 */
export function usePlace() {
  const routed = useSearchParams();
  const [ahead, setAhead] = useState<{ of: typeof routed; place: Place } | null>(null);
  const place = ahead?.of === routed ? ahead.place : placeIn(routed);

  const { at } = place;
  useEffect(() => {
    const closeCard = () => {
      if (!new URLSearchParams(location.search).has("card"))
        setAhead({ of: routed, place: { at, card: null } });
    };
    addEventListener("popstate", closeCard);
    return () => removeEventListener("popstate", closeCard);
  }, [routed, at]);

  const moveBy = (change: typeof replaceQuery) => (changes: QueryChanges) => {
    change(changes);
    setAhead({ of: routed, place: placeIn(new URLSearchParams(location.search)) });
  };
  return { ...place, replace: moveBy(replaceQuery), push: moveBy(pushQuery) };
}
