import { isDeepStrictEqual } from "node:util";
import { sql } from "drizzle-orm";
import { z } from "zod";
import type { Catalog, Group } from "@/lib/content/catalog/catalog";
import {
  renamedAssets,
  renamedId,
  type MilestoneMove,
  type Rename,
} from "@/lib/content/config/renames";
import type { RewardKind } from "@/lib/contracts/protocol/progression";
import type { Holdings } from "@/lib/core/binder/rules";
import { shownDiscoveries, shownRewards } from "@/lib/core/plugin-views/shown";
import {
  keyOf,
  reachedGoals,
  type Achievement,
  type Goal,
} from "@/lib/core/progression/achievements";
import { REWARDS_BY_SUBJECT } from "@/lib/core/progression/rename-progress";
import type { Asset } from "@/lib/platform/base/asset";
import { distinct, groupBy } from "@/lib/platform/base/lists";
import type { Db } from "@/lib/platform/db/database";
import { jsonParam, queryRows } from "@/lib/platform/db/raw";
import type { Plan } from "./plan-change";
import { playerBatches } from "./player-batches";

/** What a publication changes for one kind of goal, such as the 30 % milestones. */
export interface GoalEffect {
  /**
   * - `paid`: the players get the reward when they next join.
   * - `missed`: they are already past the goal, but its reward is not retroactive.
   * - `forfeited`: they were due the reward, and will not get it.
   * - `moved`: a milestone that they were paid has a new percentage, and is not paid again.
   * - `pluginPays`: they are past the goal, and the mirrored plugin decides whether to pay.
   */
  change: "paid" | "missed" | "forfeited" | "moved" | "pluginPays";
  kind: RewardKind;
  level: string;
  /** For a moved milestone, its previous percentage. */
  from: string;
  /** The names of the collections concerned, or the name of the title. */
  names: string[];
  players: number;
}

type Identity = Pick<Achievement, "kind" | "subject" | "level">;

const standing = z.object({
  player: z.string(),
  found: z.array(z.custom<Asset>()),
  earned: z.array(z.custom<Identity>()),
});

const loadStandings = (db: Db, players: string[]) =>
  queryRows(
    db,
    standing,
    sql`
    select uuid as player,
      (select coalesce(json_agg(name), '[]') from ${shownDiscoveries} as found
        join assets on assets.id = asset_id where player = uuid) as found,
      (select coalesce(json_agg(json_build_object('kind', kind, 'subject', subject, 'level', level)), '[]')
        from ${shownRewards} as earned where player = uuid and kind <> 'objective') as earned
    from (select jsonb_array_elements_text(${jsonParam(players)})::uuid as uuid) as batch`,
  );

// `rulesOf` and `overallRulesOf` must cover every setting that decides which goals `reachedGoals`
// returns. If a publication changes none of them, no player has to be examined.

const rulesOf = ({ settings }: Catalog, group: Group | undefined) =>
  group && [
    group.event,
    group.cards.map((card) => [card.id, card.secret]),
    Object.keys(group.milestones ?? settings.milestones),
    settings.milestones_retroactive,
  ];

const overallRulesOf = ({ settings }: Catalog) => [settings.binder_completion, settings.titles];

/** The collections of `catalog` that are missing from `other`, or whose goals differ there. */
const changedGroups = (catalog: Catalog, other: Catalog): Group[] =>
  [...catalog.groups.values()].filter(
    (group) =>
      !isDeepStrictEqual(rulesOf(catalog, group), rulesOf(other, other.groups.get(group.id))),
  );

/**
 * Returns a function that translates a goal of the live version to the next version, by applying
 * the renames and the milestone moves. `from` keeps the goal's previous level.
 */
function follower(renames: readonly Rename[], moves: readonly MilestoneMove[]) {
  const levels = new Map(moves.map(({ group, from, to }) => [`${group} ${from}`, to]));
  return <T extends Identity>(goal: T) => {
    const [owner] = REWARDS_BY_SUBJECT.find(([, kinds]) => kinds.includes(goal.kind)) ?? [];
    const subject = owner ? renamedId(renames, owner, goal.subject) : goal.subject;
    const level = levels.get(`${subject} ${goal.level}`) ?? goal.level;
    return { ...goal, subject, level, from: goal.level };
  };
}

const holdingsWith = (assets: Asset[]): Holdings => new Map(assets.map((asset) => [asset, 0]));

type Felt = Identity & { change: GoalEffect["change"]; from?: string };

/** Returns a function that compares one player's goals before and after the plan. */
function comparer({ live, next, isMirror, ...plan }: Plan) {
  // In a mirror, renames and moves do not apply: the plugin's database keeps the old ids and
  // percentages.
  const [renames, moves] = isMirror ? [[], []] : [plan.allRenames, plan.milestoneMoves];
  const [follow, names] = [follower(renames, moves), renamedAssets(renames)];
  // With renames, every collection is compared (`undefined` means all). Two ids may have been
  // swapped, which leaves the rules looking unchanged.
  const [oldGroups, newGroups] =
    plan.renames.length > 0 ? [] : [changedGroups(live, next), changedGroups(next, live)];
  const refilled = new Set(moves.map(({ group, to }) => `${group} ${to}`));
  const byKey = (goals: Goal[]) => new Map(goals.map((goal) => [keyOf(goal), goal]));

  return ({ found, earned }: z.output<typeof standing>): Felt[] => {
    const paid = earned.map(follow);
    // When a milestone moves from 25 % to 30 %, the 25 % level stays marked as paid, unless another
    // milestone moves to 25 %.
    const left = paid
      .filter(({ subject, from }) => !refilled.has(`${subject} ${from}`))
      .map((goal) => ({ ...goal, level: goal.from }));
    const paidKeys = new Set([...paid, ...left].map(keyOf));
    const unpaid = (goals: Goal[]) => byKey(goals.filter((goal) => !paidKeys.has(keyOf(goal))));
    const before = unpaid(reachedGoals(live, holdingsWith(found), oldGroups).map(follow));
    const after = unpaid(
      reachedGoals(next, holdingsWith(found.map((one) => names.get(one) ?? one)), newGroups),
    );

    const felt: Felt[] = paid
      .filter(({ from, level }) => from !== level)
      .map((goal) => ({ ...goal, change: "moved" }));
    for (const [key, goal] of after) {
      const was = before.get(key);
      if (isMirror && goal.kind !== "title") felt.push({ ...goal, change: "pluginPays" });
      else if (goal.retroactive && !was?.retroactive) felt.push({ ...goal, change: "paid" });
      else if (!was) felt.push({ ...goal, change: "missed" });
    }
    for (const [key, goal] of before) {
      if (goal.retroactive && !after.get(key)?.retroactive)
        felt.push({ ...goal, from: "", change: "forfeited" });
    }
    return felt;
  };
}

/** The milestones, completions and titles that the plan pays, skips or takes away. */
export async function goalEffects(db: Db, plan: Plan): Promise<GoalEffect[]> {
  const { live, next, renames } = plan;
  const changes = [...renames, ...changedGroups(live, next), ...changedGroups(next, live)];
  if (changes.length === 0 && isDeepStrictEqual(overallRulesOf(live), overallRulesOf(next)))
    return [];
  const nameOf = ({ kind, subject }: Identity) =>
    [next, live]
      .map(({ settings, groups }) =>
        kind === "title" ? settings.titles[subject] : groups.get(subject),
      )
      .find(Boolean)?.name ?? subject;
  const compare = comparer(plan);
  const effects = new Map<string, GoalEffect>();
  const effectKey = ({ change, kind, level, from = "", subject }: Felt) =>
    [change, kind, level, from, kind === "title" && subject].join();
  for await (const players of playerBatches(db)) {
    for (const one of await loadStandings(db, players)) {
      for (const [key, alike] of groupBy(compare(one), effectKey)) {
        const [{ change, kind, level, from = "" }] = alike;
        const effect = effects.get(key) ?? { change, kind, level, from, names: [], players: 0 };
        const names = distinct([...effect.names, ...alike.map(nameOf)]);
        effects.set(key, { ...effect, names, players: effect.players + 1 });
      }
    }
  }
  return [...effects.values()].sort((a, b) => b.players - a.players);
}
