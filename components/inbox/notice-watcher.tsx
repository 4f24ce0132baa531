import { useEffect, useRef, useState } from "react";
import type { AuctionToast } from "./auction-toast";

/** The count of unread notices stops here, so from then on any refresh may bring a new one. */
const COUNTED = 100;

/** Looks for news of an auction whenever a notice arrives. Its code is loaded for the first one. */
export function NoticeWatcher({ unread, renderedAtMs }: { unread: number; renderedAtMs: number }) {
  const [news, setNews] = useState<{ Toast: typeof AuctionToast; sinceMs: number }>();
  const last = useRef({ unread, renderedAtMs });
  useEffect(() => {
    const { unread: before, renderedAtMs: sinceMs } = last.current;
    last.current = { unread, renderedAtMs };
    if (renderedAtMs <= sinceMs || (unread <= before && unread < COUNTED)) return;
    // If the script does not load, the notice is still in the inbox.
    import("./auction-toast").then(
      ({ AuctionToast: Toast }) => setNews({ Toast, sinceMs }),
      () => {},
    );
  }, [unread, renderedAtMs]);
  return news && <news.Toast sinceMs={news.sinceMs} />;
}
