import { sql } from "drizzle-orm";
import { z } from "zod";
import { lastAt, utcDayOf } from "@/lib/core/activity/queries";
import { sum } from "@/lib/platform/base/lists";
import type { Db } from "@/lib/platform/db/database";
import { int8, queryRows, startOfDay } from "@/lib/platform/db/raw";
import { daysBefore, isOn, LONGEST_PERIOD, WEEK, type LocalDay } from "./days";

/**
 * Adding up each day's active players would count a regular many times. So a day also says how
 * many of its players are seen for the first time in a period, for each day on which that period
 * may have begun. Those numbers do add up.
 */
export interface PlayerCounts {
  /** The players whom the site registered on this day, and who were active on it. */
  newcomers: number;
  /** At index `n`, the day's players who were active on none of the `n` days before it. */
  firstActive: number[];
  /** The same, among the players who were new in the week before those `n` days. */
  newcomersBack: number[];
}

const group = z.object({
  /** The days since these players were last active. */
  absence: int8,
  /** The days since they were new. Null for those who arrived long ago, or through an import. */
  age: int8.nullable(),
  players: int8,
});

function groupActivePlayers(db: Db, on: LocalDay) {
  const start = (later = 0) => startOfDay(on.day, on.timeZone, later);
  const age = daysBefore(sql`created_at`, on, 2 * WEEK);
  return queryRows(
    db,
    group,
    sql`
      select coalesce(${daysBefore(sql`previous.at`, on, LONGEST_PERIOD)}, ${LONGEST_PERIOD}::integer) as absence,
        case when created_at >= ${start(1 - 2 * WEEK)} then (
          select ${age} from player_activity where player = active.player
          having ${daysBefore(sql`min(first_at)`, on, 2 * WEEK)} = ${age}) end as age,
        count(*) as players
      from (
        select distinct player from player_activity
        where utc_day between ${utcDayOf(start())} and ${utcDayOf(start(1))}
          and (${isOn(sql`first_at`, on)} or ${isOn(lastAt, on)})
      ) as active
      join players on uuid = active.player
      left join lateral (
        select case when ${lastAt} < ${start()} then ${lastAt} else first_at end as at
        from player_activity
        where player = active.player and utc_day <= ${utcDayOf(start())} and first_at < ${start()}
        order by utc_day desc limit 1
      ) as previous on true
      group by 1, 2`,
  );
}

export async function countPlayers(db: Db, on: LocalDay): Promise<PlayerCounts> {
  const groups = await groupActivePlayers(db, on);
  const count = (counts: (one: z.output<typeof group>) => boolean) =>
    sum(groups.filter(counts).map(({ players }) => players));
  return {
    newcomers: count(({ age }) => age === 0),
    firstActive: Array.from({ length: LONGEST_PERIOD }, (_, days) =>
      count(({ absence }) => absence > days),
    ),
    newcomersBack: Array.from({ length: WEEK }, (_, days) =>
      count(({ absence, age }) => absence > days && !!age && age > days && age <= days + WEEK),
    ),
  };
}
