import { useEffect, useRef, useState } from "react";
import { refreshSoon } from "@/components/shell/live-updates";
import { cardAddress, forget, load, type BinderSource } from "./binder-source";
import type { CardDetails } from "./card-details";

/**
 * Loads a card's details, and again after each refresh of the page. The last ones stay meanwhile, so
 * that a form keeps what was typed. `retry` is set if they could not be loaded.
 */
export function useCardDetails(source: BinderSource, id: string | null) {
  const [details, setDetails] = useState<CardDetails>();
  const [hasFailed, setFailed] = useState(false);
  const [tries, setTries] = useState(0);
  const hasRefreshed = useRef(false);

  useEffect(() => {
    if (!id) return;
    let isWanted = true;
    void load<CardDetails>(source, cardAddress(source, id)).then((answer) => {
      if (!isWanted) return;
      setFailed(!answer);
      if (answer) return setDetails(answer);
      // The binder may have become private, which the page then says. A refresh also loads the
      // details again, so a second one would start a loop.
      if (!hasRefreshed.current) refreshSoon();
      hasRefreshed.current = true;
    });
    return () => {
      isWanted = false;
      forget(source, cardAddress(source, id));
    };
  }, [source, id, tries]);

  return { details, retry: hasFailed ? () => setTries(tries + 1) : null };
}
