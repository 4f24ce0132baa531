import { X } from "lucide-react";
import { usePathname } from "next/navigation";
import { useTranslations } from "next-intl";
import { useEffect, useState } from "react";
import { createPortal } from "react-dom";
import type { ItemView } from "@/components/cards/item-view";
import { callRoute } from "@/components/ui/call-route";
import { Link } from "@/components/ui/link";
import { StyledText } from "@/components/ui/styled-text";
import { showAsPopover } from "@/components/ui/toast";
import { useTopLayer } from "@/components/ui/use-top-layer";

const SHOWN_MS = 10_000;

export interface AuctionNotice {
  id: number;
  sentence: string;
  item: ItemView;
  href: string;
}

let lastShownId = 0;

function Toast({ notice, onClose }: { notice: AuctionNotice; onClose: (none: null) => void }) {
  const t = useTranslations("common");
  const [isBeingRead, setBeingRead] = useState(false);
  useEffect(() => {
    if (isBeingRead) return;
    const timer = setTimeout(() => onClose(null), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [isBeingRead, onClose]);
  return createPortal(
    <div
      popover="manual"
      ref={showAsPopover}
      onPointerEnter={() => setBeingRead(true)}
      onPointerLeave={() => setBeingRead(false)}
      onFocus={() => setBeingRead(true)}
      onBlur={() => setBeingRead(false)}
      className="reward-toast panel"
    >
      <div role="alert" className="flex-1">
        <Link
          href={notice.href}
          onClick={() => onClose(null)}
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
      </div>
      <button
        aria-label={t("close")}
        onClick={() => onClose(null)}
        className="button button-icon m-1.5"
      >
        <X size={18} />
      </button>
    </div>,
    useTopLayer(),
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
  return notice && <Toast key={notice.id} notice={notice} onClose={setNotice} />;
}
