import { useMemo, useSyncExternalStore } from "react";
import { FILLED_IN, type Personal } from "./personal";

const neverChanges = () => () => {};

/**
 * A value that was filled in is undefined until the page has hydrated, because the cached HTML was
 * rendered without it. Keep room for it, so that nothing moves when it appears.
 */
export function usePersonal<Value>(personal: Personal<Value>): Value | undefined {
  const isFilledIn = personal.startsWith(FILLED_IN);
  const isReadable = useSyncExternalStore(
    neverChanges,
    () => true,
    () => !isFilledIn,
  );
  return useMemo(() => {
    if (!isReadable) return undefined;
    const json = isFilledIn ? decodeURIComponent(personal.slice(FILLED_IN.length)) : personal;
    return JSON.parse(json) as Value;
  }, [personal, isFilledIn, isReadable]);
}
