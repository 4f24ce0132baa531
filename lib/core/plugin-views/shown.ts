import { sql } from "drizzle-orm";
import { isMirroring } from "@/lib/platform/db/site-mode";

// What pages show in place of a table: the plugin's rows in a mirror, and otherwise the site's own.
// The mirrored tables are empty outside a mirror. What decides a reward reads the site's tables alone.

export const shownDiscoveries = sql`(
  select player, asset_id, discovered_at, null::bigint as mirrored_copies from discoveries
  where not ${isMirroring}
  union all select player, asset_id, discovered_at, copies from mirrored_cards)`;

export const shownCounters = sql`(
  select player, name, value, changed_at from counters where not ${isMirroring}
  union all select player, name, value::float8, changed_at from mirrored_counters)`;

export const shownRewards = sql`(
  select id, player, kind, subject, level, earned_at from rewards where not ${isMirroring}
  union all select null::bigint, player, kind, subject, level, earned_at from mirrored_rewards)`;
