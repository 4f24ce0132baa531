import { sql, type SQLWrapper } from "drizzle-orm";

/** The name for a stored actor such as `account:<id>`. Null for a player or the operator. */
export const actorName = (actor: SQLWrapper) => sql<string | null>`coalesce(
  (select name from accounts where 'account:' || accounts.id = ${actor}),
  (select name from game_servers where 'server:' || game_servers.id = ${actor}))`;
