import { RewardLine } from "@/components/progression/reward-line";
import type { RewardView } from "@/components/progression/reward-view";
import { pageContext } from "@/components/shell/page-context";
import { Link } from "@/components/ui/link";

/** A reward is never marked as unread, since it is shown over the page when it is earned. */
export async function RewardNotice({ reward, at }: { reward: RewardView; at: Date }) {
  const { when } = await pageContext();
  return (
    <Link href={reward.href} className="panel block border-l-4 px-4 py-2.5 hover:bg-leather">
      <RewardLine reward={reward} isInFull>
        <time dateTime={at.toISOString()} className="text-xs text-muted">
          {when(at)}
        </time>
      </RewardLine>
    </Link>
  );
}
