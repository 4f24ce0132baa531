import { z } from "zod";
import { parseInput, uuidField, type Route } from "@/module-kit/shared";
import { liveCatalog, requirePlayer, shownName, type Context } from "@/module-kit/site";
import { payablePart } from "../rewards/reward";
import { skyblockSettings } from "../settings";
import { MILESTONE_STATES, milestonesFor } from "./queries";

const query = z.object({ player: uuidField });
const counts = z.record(z.string(), z.int());

export const rewardAnswer = z.object({ credits: z.int(), items: counts, packs: counts });

const milestone = z.object({
  level: z.int(),
  reward: rewardAnswer,
  state: z
    .enum(MILESTONE_STATES)
    .describe("`had` means that only another member can claim it: this one did so elsewhere."),
  claimedBy: z.object({ uuid: z.string(), name: z.string() }).optional(),
});

export const MILESTONE_ROUTES = {
  getSkyblockMilestones: {
    method: "GET",
    path: "/skyblock/milestones",
    summary: "Read the milestones of a player's island. The action `claim_milestone` claims them.",
    query,
    answer: z.object({ milestones: z.array(milestone) }),
    refusals: ["unknown_player"],
  },
} as const satisfies Record<string, Route>;

export async function readMilestones({ db, now }: Context, given: unknown) {
  const { uuid } = await requirePlayer(db, parseInput(query, given).player);
  const catalog = await liveCatalog(db, now());
  const track = await milestonesFor(db, await skyblockSettings(db), uuid);
  const milestones = track.map(({ level, reward, state, claim }) => ({
    level,
    reward: payablePart(catalog, reward),
    state,
    ...(claim && { claimedBy: { uuid: claim.by.uuid, name: shownName(claim.by) } }),
  }));
  return { milestones };
}
