import { useTranslations } from "next-intl";
import { useEffect, useState } from "react";
import { CompletionScreen } from "@/components/progression/completion-screen";
import { RewardLine } from "@/components/progression/reward-line";
import { useNewRewards, useNoteShown } from "@/components/progression/use-new-rewards";

/** A player who skipped the ceremony sees the cards for this long before a completion hides them. */
const GLANCE_MS = 1200;

/** What an opening earned. The site's frame holds these rewards back while the stage is open. */
export function SummaryRewards({ isLeaving }: { isLeaving: boolean }) {
  const t = useTranslations("common");
  const { completed, lesser, dismiss } = useNewRewards("opening");
  const [hasGlanced, setGlanced] = useState(false);
  useNoteShown(lesser);
  useEffect(() => {
    const timer = setTimeout(() => setGlanced(true), GLANCE_MS);
    return () => clearTimeout(timer);
  }, []);

  return (
    <>
      {lesser.length > 0 && (
        <ul
          tabIndex={0}
          aria-label={t("newRewards")}
          className="panel grid max-h-[22dvh] gap-2 overflow-y-auto border-gold/50 px-3 py-2"
        >
          {lesser.map((reward) => (
            <li key={reward.id}>
              <RewardLine reward={reward} />
            </li>
          ))}
        </ul>
      )}
      {completed && hasGlanced && !isLeaving && (
        <CompletionScreen
          key={completed.id}
          reward={completed}
          onClose={() => dismiss([completed])}
        />
      )}
    </>
  );
}
