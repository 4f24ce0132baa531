import { forgetPrefetchedPages, pageKey, prefetchedPage } from "@/components/ui/prefetched-pages";
import { isWaitingForRoom, retryWhenBusy } from "./retry-when-busy";

let writesUnderWay = 0;

/** A page that is fetched during a write, such as a server action, may miss that write. */
export const mayPrefetch = (): boolean => writesUnderWay === 0 && !isWaitingForRoom();

async function whileWriting(write: Promise<Response>): Promise<Response> {
  writesUnderWay++;
  forgetPrefetchedPages();
  return write.finally(() => writesUnderWay--);
}

/**
 * Steps between Next.js's router and the network, since the router has no hook for this. A
 * navigation takes the page that was prefetched for it. A navigation or a refresh that meets a 503
 * waits and tries again, where the router would load the page anew and lose what was typed. Returns
 * a function that undoes this.
 */
export function interceptRouter(onNavigationRefused: () => void): () => void {
  const send = window.fetch.bind(window);

  async function fetchPage(address: string, init: RequestInit | undefined) {
    const isRefresh = pageKey(address) === pageKey(location.href);
    const prefetched = isRefresh ? undefined : prefetchedPage(address);
    forgetPrefetchedPages();
    return (
      (await prefetched) ??
      retryWhenBusy(
        () => send(address, init),
        () => isRefresh || onNavigationRefused(),
      )
    );
  }

  window.fetch = (input, init) => {
    if (input instanceof Request) return send(input, init);
    if ((init?.method ?? "GET") !== "GET") return whileWriting(send(input, init));
    const headers = new Headers(init?.headers);
    const isFromRouter = headers.has("rsc") && !headers.has("x-prefetch");
    return isFromRouter ? fetchPage(String(input), init) : send(input, init);
  };
  return () => (window.fetch = send);
}
