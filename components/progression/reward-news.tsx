import { CompletionScreen } from "./completion-screen";
import { RewardToast } from "./reward-toast";
import { useNewRewards } from "./use-new-rewards";

/** Celebrates each completion, and then mentions the lesser rewards. */
export function RewardNews({ occasion }: { occasion: number | null }) {
  const { completed, lesser, dismiss } = useNewRewards(occasion);
  if (completed)
    return (
      <CompletionScreen
        key={completed.id}
        reward={completed}
        onClose={() => dismiss([completed])}
      />
    );
  return lesser.length > 0 && <RewardToast rewards={lesser} onClose={() => dismiss(lesser)} />;
}
