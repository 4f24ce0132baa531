import { useEffect, useSyncExternalStore } from "react";
import { refreshSoon } from "@/components/shell/live-updates";
import { callRoute } from "@/components/ui/call-route";
import type { Layout } from "@/lib/core/binder/layouts";

/**
 * What the browser needs to load more of the open collection. Each render by the server makes a new
 * object, and answers are kept by object. So nothing that was loaded outlives a refresh of the page.
 */
export interface BinderSource {
  /** Names the owner, the collection, the edition, the layout and the filters to the routes. */
  query: string;
  layout: Layout;
  holo: boolean;
}

export const batchAddress = ({ query }: BinderSource, start: number) =>
  `/api/binder/pockets${query}&at=${start + 1}`;

export const cardAddress = ({ query }: BinderSource, id: string) =>
  `/api/binder/card${query}&card=${encodeURIComponent(id)}`;

const requests = new WeakMap<
  BinderSource,
  Map<string, { sent: Promise<unknown>; answer?: unknown }>
>();
const listeners = new Set<() => void>();

/** Asks a route once for each source. Gives undefined if it fails, and may then be called again. */
export function load<Answer>(source: BinderSource, address: string): Promise<Answer | undefined> {
  const known = requests.get(source) ?? new Map<string, { sent: Promise<unknown> }>();
  requests.set(source, known);
  async function send() {
    const result = await callRoute<Answer>(address);
    if (!result.ok) return void known.delete(address);
    Object.assign(request, { answer: result.value });
    for (const listener of listeners) listener();
    return result.value;
  }
  const request = known.get(address) ?? { sent: send() };
  known.set(address, request);
  return request.sent as Promise<Answer | undefined>;
}

/** Makes the next `load` ask again, for an answer that changes with other players' deals. */
export const forget = (source: BinderSource, address: string) =>
  void requests.get(source)?.delete(address);

function subscribe(listener: () => void) {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

/**
 * The answer of a route, once it has come. If the route fails, the page is refreshed instead. The
 * page then brings what its address names, waits for a busy site, or says that the binder is private.
 */
export function useLoaded<Answer>(
  source: BinderSource,
  address: string | null,
): Answer | undefined {
  useEffect(() => {
    if (!address) return;
    let isWanted = true;
    void load(source, address).then((answer) => answer === undefined && isWanted && refreshSoon());
    return () => void (isWanted = false);
  }, [source, address]);
  return useSyncExternalStore(
    subscribe,
    () => (address ? (requests.get(source)?.get(address)?.answer as Answer) : undefined),
    () => undefined,
  );
}
