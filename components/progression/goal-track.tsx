import { earnedBy, pageContext } from "@/components/shell/page-context";
import { serialize } from "@/components/ui/serialized";
import type { Progress } from "@/lib/core/binder/rules";
import { cardsLeft, isReached, type Goal } from "@/lib/core/progression/achievements";
import { GoalSteps } from "./goal-steps";
import { giftViewer } from "./rewards";

interface Props {
  owner: string;
  progress: Progress;
  goals: readonly Goal[];
  holo: boolean;
}

/** A progress bar with its milestones on it, and what each one gives. */
export async function GoalTrack({ owner, progress, goals, holo }: Props) {
  const { t } = await pageContext();
  const [hasEarned, { ofReward }] = await Promise.all([earnedBy(owner), giftViewer()]);
  const statusOf = (goal: Goal) =>
    hasEarned(goal)
      ? t("rewards.earned")
      : isReached(goal)
        ? t("rewards.passed")
        : t("rewards.left", { count: cardsLeft(goal) });
  const track = {
    label: t(holo ? "binder.holoProgress" : "binder.progress"),
    stepsLabel: t("rewards.goals"),
    ...progress,
    holo,
    steps: goals.map((goal) => ({
      percent: goal.percent,
      isEarned: hasEarned(goal),
      status: statusOf(goal),
      gifts: ofReward(goal),
    })),
  };
  return <GoalSteps track={serialize(track)} />;
}
