import { isDeepStrictEqual } from "node:util";
import { sql } from "drizzle-orm";
import type { Catalog, Group } from "@/lib/content/catalog/catalog";
import type { Reward } from "@/lib/content/catalog/schema/fields";
import {
  renamedCommand,
  renamedId,
  type MilestoneMove,
  type Rename,
} from "@/lib/content/config/renames";
import type { Version } from "@/lib/content/config/versions";
import type { Tx } from "@/lib/platform/db/database";
import { jsonParam } from "@/lib/platform/db/raw";

// A milestone has no id other than its percentage. When an admin changes a percentage, this file
// works out which milestone moved by comparing the two versions of the config.

type Milestone = [level: string, reward: Reward];

/** Sorted by percentage, since JavaScript orders integer keys that way. */
const milestonesOf = ({ settings }: Catalog, group: Group): Milestone[] =>
  Object.entries(group.milestones ?? settings.milestones);

/** The percentages that are in both versions, except those that a reward has moved from or to. */
function stayingLevels(before: Milestone[], after: Milestone[]): string[] {
  const levelsOf = (all: Milestone[], reward: Reward) =>
    all.filter(([, one]) => isDeepStrictEqual(one, reward)).map(([level]) => level);
  // A reward's move can be traced only if the reward appears exactly once in each version.
  const trails = before
    .map(([, reward]) => [levelsOf(before, reward), levelsOf(after, reward)])
    .filter((sides) => sides.every(({ length }) => length === 1))
    .map((sides) => sides.flat());
  const staying = new Set(
    before.map(([level]) => level).filter((one) => after.some(([to]) => to === one)),
  );
  // Repeat until nothing changes, since the percentage that one move frees may be part of another.
  for (let size = Infinity; staying.size < size;) {
    size = staying.size;
    for (const ends of trails.filter((ends) => ends.some((level) => !staying.has(level))))
      for (const level of ends) staying.delete(level);
  }
  return [...staying];
}

function pairUp(before: Milestone[], after: Milestone[]): Omit<MilestoneMove, "group">[] {
  const rewardsOf = (milestones: Milestone[]) => milestones.map(([, reward]) => reward);
  // If the rewards are the same and in the same order, pair them by position. For example, when 25
  // and 50 become 50 and 75, both milestones have moved.
  if (isDeepStrictEqual(rewardsOf(before), rewardsOf(after)))
    return before
      .map(([from], index) => ({ from, to: after[index]?.[0] ?? from }))
      .filter(({ from, to }) => from !== to);

  const staying = stayingLevels(before, after);
  const leftOver = (all: Milestone[]) => new Set(all.filter(([level]) => !staying.includes(level)));
  const [gone, added] = [leftOver(before), leftOver(after)];
  const gapOf = ([level]: Milestone) => staying.filter((one) => Number(one) < Number(level)).length;
  const likenesses = [
    (old: Milestone, fresh: Milestone) => isDeepStrictEqual(old[1], fresh[1]),
    (old: Milestone, fresh: Milestone) => gapOf(old) === gapOf(fresh),
  ];
  return likenesses.flatMap((isLike) =>
    [...gone]
      .flatMap((old) =>
        [...added].filter((one) => isLike(old, one)).map((fresh) => ({ old, fresh })),
      )
      .map((pair) => ({ ...pair, distance: Math.abs(Number(pair.old[0]) - Number(pair.fresh[0])) }))
      .sort((a, b) => a.distance - b.distance)
      // A milestone is deleted from its set once it is paired, so that it is paired only once.
      .filter(({ old, fresh }) => added.has(fresh) && gone.delete(old) && added.delete(fresh))
      .map(({ old: [from], fresh: [to] }) => ({ from, to }))
      .filter(({ from, to }) => from !== to),
  );
}

type Step = Pick<Version, "renames" | "milestoneMoves">;

/** A milestone's percentage after the steps, or undefined if another milestone took its place. */
function levelAfter(steps: readonly Step[], group: string, level: string): string | undefined {
  for (const step of steps) {
    group = renamedId(step.renames, "groups", group);
    const moves = step.milestoneMoves.filter((move) => move.group === group);
    const own = moves.find(({ from }) => from === level);
    if (!own && moves.some(({ to }) => to === level)) return undefined;
    level = own?.to ?? level;
  }
  return level;
}

/**
 * Works out which milestones moved between two versions. A new milestone replaces a removed one if
 * it has the same reward, or else if it lies between the same unchanged milestones. A rollback
 * passes the versions that it undoes as `undone`, since their moves are already recorded.
 */
export function milestoneMoves(
  live: Catalog,
  next: Catalog,
  renames: readonly Rename[],
  undone: readonly Step[] = [],
): MilestoneMove[] {
  const renamed = ([level, reward]: Milestone): Milestone => [
    level,
    { ...reward, commands: reward.commands.map((one) => renamedCommand(renames, one)) },
  ];
  return [...live.groups.values()].flatMap((was) => {
    const is = next.groups.get(renamedId(renames, "groups", was.id));
    if (!is) return [];
    const [before, after] = [milestonesOf(live, was).map(renamed), milestonesOf(next, is)];
    const known = after
      .map(([to]) => ({ from: levelAfter(undone, is.id, to) ?? to, to }))
      .filter(({ from, to }) => from !== to && before.some(([level]) => level === from));
    const recognised = pairUp(before, after).filter(
      (pair) => !known.some(({ from, to }) => from === pair.from || to === pair.to),
    );
    return [...known, ...recognised].map((pair) => ({ group: is.id, ...pair }));
  });
}

/**
 * Whoever was paid a milestone counts as paid at its new percentage. The old percentage stays paid
 * too, unless another milestone moves there.
 */
export async function moveMilestones(tx: Tx, moves: readonly MilestoneMove[]): Promise<void> {
  if (moves.length === 0) return;
  await tx.execute(sql`
    with move as (
      select * from jsonb_to_recordset(${jsonParam(moves)}) as move("group" text, "from" text, "to" text)
    ), carried as (
      select player, subject, "to" as level, earned_at
      from rewards join move on kind = 'milestone' and subject = "group" and level = "from"
    ), vacated as (
      delete from rewards where kind = 'milestone'
        and (subject, level) in (select "group", "from" from move intersect select "group", "to" from move)
        and not exists (select from carried
          where (carried.player, carried.subject, carried.level) = (rewards.player, rewards.subject, rewards.level))
    )
    insert into rewards (player, kind, subject, level, message, gifts, in_game, seen, earned_at)
    select player, 'milestone', subject, level, '[]', '[]', false, true, earned_at from carried
    on conflict do nothing`);
}
