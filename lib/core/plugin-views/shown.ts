import { sql } from "drizzle-orm";
import { isMirroring } from "@/lib/platform/db/site-mode";

// Pages read these subqueries in place of the site's tables. They give the plugin's rows in a
// mirror, and the site's own rows otherwise: the mirrored tables are empty outside a mirror. Code
// that decides whether to pay a reward must read the site's own tables instead.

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
