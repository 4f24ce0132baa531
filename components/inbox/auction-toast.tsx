import { usePathname } from "next/navigation";
import { useEffect, useState } from "react";
import type { ItemView } from "@/components/cards/item-view";
import { callRoute } from "@/components/ui/call-route";
import { Link } from "@/components/ui/link";
import { NewsToast } from "@/components/ui/news-toast";
import { StyledText } from "@/components/ui/styled-text";

const SHOWN_MS = 10_000;

export interface AuctionNotice {
  id: number;
  sentence: string;
  item: ItemView;
  href: string;
}

let lastShownId = 0;

function Toast({ notice, onClose }: { notice: AuctionNotice; onClose: () => void }) {
  return (
    <NewsToast shownMs={SHOWN_MS} onClose={onClose}>
      <Link
        href={notice.href}
        onClick={onClose}
        className="flex items-center gap-3 rounded-lg p-2 text-sm -outline-offset-2 [--zoom:1] hover:bg-leather"
      >
        <img src={notice.item.art} alt="" className="card-art" />
        <span className="grid">
          <b>
            <StyledText text={notice.item.name} />
          </b>
          {notice.sentence}
        </span>
      </Link>
    </NewsToast>
  );
}

/** Shows the latest notice about an auction since this time, unless the open page already does. */
export function AuctionToast({ sinceMs }: { sinceMs: number }) {
  const [notice, setNotice] = useState<AuctionNotice | null>(null);
  const pathname = usePathname();
  useEffect(() => {
    void callRoute<AuctionNotice | null>(`/api/auction-news?since=${sinceMs}`).then((answer) => {
      if (!answer.ok || !answer.value || answer.value.id <= lastShownId) return;
      lastShownId = answer.value.id;
      setNotice(answer.value);
    });
  }, [sinceMs]);
  if (notice && [notice.href, "/inbox"].includes(pathname)) setNotice(null);
  return notice && <Toast key={notice.id} notice={notice} onClose={() => setNotice(null)} />;
}
