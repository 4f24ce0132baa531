import { Refusal } from "@/module-kit/shared";
import { notify } from "@/module-kit/site";
import { skyCommand } from "../islands/command";
import { membersOf } from "../islands/queries";
import { requireRole } from "../islands/roles";
import en from "../messages/en.json";
import { payRewards } from "../rewards/pay";
import { addRewards, payablePart } from "../rewards/reward";
import { ladderOf, rungOf } from "./ladder";
import type { MILESTONE_REFUSALS } from "./names";
import { claimableAmong, milestonesFor, type Milestone } from "./queries";
import { milestoneClaims } from "./tables";

const refuse = (code: keyof typeof MILESTONE_REFUSALS) => new Refusal(code, en.failure[code]);

function requireOne(track: readonly Milestone[], level: number): Milestone[] {
  const milestone = track.find((one) => one.level === level);
  if (!milestone) throw refuse("sky_unknown_milestone");
  if (milestone.state !== "claimable") throw refuse(`sky_milestone_${milestone.state}`);
  return [milestone];
}

function requireAny(track: readonly Milestone[]): Milestone[] {
  const claimable = claimableAmong(track);
  if (claimable.length > 0) return claimable;
  throw refuse(
    track.some(({ state }) => state === "had") ? "sky_milestone_had" : "sky_no_milestone",
  );
}

/** Claims one milestone, or all that the player may. `lockSky` makes two members take turns. */
export const claimMilestones = skyCommand("claim_milestone", async (turn, input) => {
  const { tx, now, player, sky } = turn;
  const { island } = await requireRole(tx, player, "MEMBER");
  const track = await milestonesFor(tx, sky.settings, player);
  const due = input.level === undefined ? requireAny(track) : requireOne(track, input.level);

  const ladder = ladderOf(sky.settings);
  const claim = { player, islandId: island.id, claimedAt: now };
  await tx
    .insert(milestoneClaims)
    .values(due.map(({ level }) => ({ ...claim, ...rungOf(ladder, level) })));
  await payRewards(
    turn,
    due.map(({ level, reward }) => ({
      player,
      reward,
      kind: "sky_milestone",
      detail: { island: island.id, level },
    })),
  );
  const others = (await membersOf(tx, island.id)).filter(({ uuid }) => uuid !== player);
  const news = { kind: "sky_milestones_claimed", other: player, amount: due.length } as const;
  await notify(
    turn,
    others.map(({ uuid }) => ({ player: uuid, ...news })),
  );
  const reward = payablePart(turn.catalog, addRewards(due.map((one) => one.reward)));
  return { island: island.id, milestones: due.map(({ level }) => level), reward };
});
