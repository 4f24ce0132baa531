import { usePathname } from "next/navigation";
import { useTranslations } from "next-intl";
import { useEffect, useEffectEvent, useState } from "react";
import { Link } from "@/components/ui/link";
import { NewsToast } from "@/components/ui/news-toast";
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
  const [shownAt] = useState(pathname);
  const close = useEffectEvent(onClose);
  useNoteShown(rewards);
  useEffect(playRewardChime, []);
  useEffect(() => {
    if (pathname !== shownAt) close();
  }, [pathname, shownAt]);

  const shownMs = SHOWN_MS + MS_PER_REWARD * rewards.length;
  return (
    <NewsToast label={t("newRewards")} shownMs={shownMs} onClose={onClose}>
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
    </NewsToast>
  );
}
