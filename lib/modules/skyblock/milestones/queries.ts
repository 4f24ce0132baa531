import { eq, getTableColumns, inArray, or } from "drizzle-orm";
import { distinct, groupBy } from "@/module-kit/shared";
import { playerColumns, players, type Db } from "@/module-kit/site";
import type { SkyblockSettings } from "../file";
import type { Reward } from "../rewards/reward";
import { islands, members } from "../tables";
import { ladderOf, matchClaims } from "./ladder";
import { milestoneClaims } from "./tables";

/** `had` is one that the island can still claim, but not through this player, who has had it. */
export const MILESTONE_STATES = ["ahead", "claimable", "had", "claimed"] as const;

const claimsOf = (db: Db, claimers: readonly string[], islandIds: number[]) =>
  db
    .select({ ...getTableColumns(milestoneClaims), by: playerColumns })
    .from(milestoneClaims)
    .innerJoin(players, eq(players.uuid, milestoneClaims.player))
    .where(
      or(
        inArray(milestoneClaims.player, [...claimers]),
        inArray(milestoneClaims.islandId, islandIds),
      ),
    );

type Claim = Awaited<ReturnType<typeof claimsOf>>[number];

export interface Milestone {
  level: number;
  reward: Required<Reward>;
  state: (typeof MILESTONE_STATES)[number];
  /** The island's claim, once it is `claimed`. */
  claim?: Pick<Claim, "by" | "claimedAt">;
  /** True if the player has claimed it, on any island. */
  isSpent: boolean;
}

/** With only the settings, it is the track of someone who has no island. */
export function trackOf(
  settings: SkyblockSettings,
  { bestLevel = 0, ofIsland = [] as Claim[], ofPlayer = [] as Claim[] } = {},
): Milestone[] {
  const ladder = ladderOf(settings);
  const [taken, spent] = [matchClaims(ladder, ofIsland), matchClaims(ladder, ofPlayer)];
  return ladder.flatMap((level): Milestone | [] => {
    const [reward, claim] = [settings.milestones[level], taken.get(level)];
    const isOutOfReach = level > Math.max(settings.max_level, bestLevel);
    if (!reward || isOutOfReach) return [];
    const isSpent = spent.has(level);
    if (claim) return { level, reward, isSpent, state: "claimed", claim };
    const state = level > bestLevel ? "ahead" : isSpent ? "had" : "claimable";
    return { level, reward, isSpent, state };
  });
}

/** Every milestone as each of these players sees it, from the lowest. It makes two queries. */
export async function milestonesOf(
  db: Db,
  settings: SkyblockSettings,
  wanted: readonly string[],
): Promise<Map<string, Milestone[]>> {
  if (wanted.length === 0) return new Map();
  const homes = await db
    .select({ player: members.player, island: islands.id, bestLevel: islands.bestLevel })
    .from(members)
    .innerJoin(islands, eq(islands.id, members.islandId))
    .where(inArray(members.player, [...wanted]));
  const claims = await claimsOf(db, wanted, distinct(homes.map(({ island }) => island)));
  const homeOf = new Map(homes.map((home) => [home.player, home]));
  const byIsland = groupBy(claims, ({ islandId }) => islandId);
  const byPlayer = groupBy(claims, ({ player }) => player);
  return new Map(
    wanted.map((player) => {
      const { island, bestLevel = 0 } = homeOf.get(player) ?? {};
      const ofIsland = (island && byIsland.get(island)) || [];
      return [
        player,
        trackOf(settings, { bestLevel, ofIsland, ofPlayer: byPlayer.get(player) ?? [] }),
      ];
    }),
  );
}

export const milestonesFor = async (db: Db, settings: SkyblockSettings, player: string) =>
  (await milestonesOf(db, settings, [player])).get(player) ?? [];

export const claimableAmong = (track: readonly Milestone[]): Milestone[] =>
  track.filter(({ state }) => state === "claimable");
