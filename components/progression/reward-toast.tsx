import { X } from "lucide-react";
import { usePathname } from "next/navigation";
import { useTranslations } from "next-intl";
import { useEffect, useEffectEvent, useState } from "react";
import { createPortal } from "react-dom";
import { Link } from "@/components/ui/link";
import { showAsPopover } from "@/components/ui/toast";
import { useTopLayer } from "@/components/ui/use-top-layer";
import { RewardLine } from "./reward-line";
import type { RewardView } from "./reward-view";
import { playRewardChime } from "./sounds";
import { useNoteShown } from "./use-new-rewards";

const SHOWN_MS = 6000;
const MS_PER_REWARD = 2000;

/** Goes away by itself, or when the player leaves the page. The inbox keeps what it said. */
export function RewardToast({ rewards, onClose }: { rewards: RewardView[]; onClose: () => void }) {
  const t = useTranslations("common");
  const pathname = usePathname();
  const layer = useTopLayer();
  const [shownAt] = useState(pathname);
  const [isBeingRead, setBeingRead] = useState(false);
  const close = useEffectEvent(onClose);
  useNoteShown(rewards);
  useEffect(playRewardChime, []);
  useEffect(() => {
    if (pathname !== shownAt) return close();
    if (isBeingRead) return;
    const timer = setTimeout(close, SHOWN_MS + MS_PER_REWARD * rewards.length);
    return () => clearTimeout(timer);
  }, [pathname, shownAt, isBeingRead, rewards.length]);

  return createPortal(
    <section
      popover="manual"
      ref={showAsPopover}
      aria-label={t("newRewards")}
      onPointerEnter={() => setBeingRead(true)}
      onPointerLeave={() => setBeingRead(false)}
      onFocus={() => setBeingRead(true)}
      onBlur={() => setBeingRead(false)}
      className="reward-toast panel"
    >
      <div role="alert" className="grid max-h-[40dvh] flex-1 overflow-y-auto">
        {rewards.map((reward) => (
          <Link
            key={reward.id}
            href={reward.href}
            onClick={onClose}
            className="rounded-lg p-2 -outline-offset-2 hover:bg-leather"
          >
            <RewardLine reward={reward} />
          </Link>
        ))}
      </div>
      <button aria-label={t("close")} onClick={onClose} className="button button-icon m-1.5">
        <X size={18} />
      </button>
    </section>,
    layer,
  );
}
