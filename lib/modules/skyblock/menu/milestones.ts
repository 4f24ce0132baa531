import { onSite, type Visit } from "@/module-kit/site";
import { claimMilestones } from "../milestones/claim";
import { claimableAmong, milestonesFor, type Milestone } from "../milestones/queries";
import { rewardParts, withItemsSent } from "./rewards";
import { backTo, commitTo, goTo, ownIsland, skyOf, type ScreenOf } from "./screens";
import { playerWord } from "./words";

async function trackFor(visit: Visit) {
  const [{ island }, { settings }] = [await ownIsland(visit), await skyOf(visit)];
  return { island, track: await milestonesFor(visit.context.db, settings, visit.player) };
}

function statusOf({ t }: Visit, { level, state, claim }: Milestone, islandLevel: number): string {
  if (claim) return `<gray>${t("skyblock.milestones.claimedBy", { name: playerWord(claim.by) })}`;
  if (state === "claimable") return `<green>${t("skyblock.milestones.waiting")}`;
  if (state === "had") return `<yellow>${t("skyblock.milestones.forOthers")}`;
  return `<gray>${t("skyblock.milestones.missing", { count: level - islandLevel })}`;
}

export const milestones: ScreenOf<"milestones"> = async (visit) => {
  const { t } = visit;
  const { island, track } = await trackFor(visit);
  const count = claimableAmong(track).length;
  // Those that are done with come last, so that the first page has what there is to do.
  const inOrder = track.toSorted((a, b) => Number(Boolean(a.claim)) - Number(Boolean(b.claim)));
  return {
    title: t("skyblock.milestones.title"),
    lines: [t(`skyblock.milestones.${track.length > 0 ? "lead" : "none"}`)],
    rows: inOrder.map((one) => {
      const { level } = one;
      const label = `${t("skyblock.milestones.level", { level })} · ${statusOf(visit, one, island.level)}`;
      return goTo(label, "milestone", { level });
    }),
    buttons: [
      ...(count > 0
        ? [commitTo(t("skyblock.milestones.claimAll", { count }), "claimMilestone", {})]
        : []),
      onSite(visit, "/skyblock/quests#milestones"),
      backTo(visit, "island", {}),
    ],
  };
};

export const milestone: ScreenOf<"milestone"> = async (visit, { level }) => {
  const { t } = visit;
  const { island, track } = await trackFor(visit);
  const found = track.find((one) => one.level === level);
  if (!found) return milestones(visit, {});
  const isClaimable = found.state === "claimable";
  const status =
    found.state === "had"
      ? `<yellow>${t("skyblock.milestones.had")}`
      : statusOf(visit, found, island.level);
  return {
    title: t("skyblock.milestones.level", { level }),
    lines: [isClaimable ? `<gray>${t("skyblock.milestones.once")}` : status],
    rows: rewardParts(visit, found.reward).map((label) => ({ label })),
    buttons: [
      ...(isClaimable
        ? [commitTo(t("skyblock.milestones.claim"), "claimMilestone", { level })]
        : []),
      backTo(visit, "milestones", {}),
    ],
  };
};

export const claimMilestone: ScreenOf<"claimMilestone"> = async (visit, terms) => {
  const { milestones: levels, reward } = await visit.run(claimMilestones, terms);
  return withItemsSent(visit, reward, {
    title: visit.t("skyblock.milestones.title"),
    lines: [`<green>${visit.t("skyblock.milestones.done", { count: levels.length })}`],
    rows: rewardParts(visit, reward).map((label) => ({ label })),
    buttons: [backTo(visit, "milestones", {})],
  });
};
