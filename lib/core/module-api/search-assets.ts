import { sql, type SQL } from "drizzle-orm";
import { everyModule } from "./switches";

/** A subquery for the ids of the modules' assets that match a text, if any module can search. */
export function moduleAssetsMatching(text: string): SQL | undefined {
  const queries = everyModule().flatMap(({ assetLooks }) => assetLooks?.search?.(text) ?? []);
  return queries.length > 0 ? sql`(${sql.join(queries, sql` union all `)})` : undefined;
}

/** Tests one asset against that subquery. A plain `in` would first work out all that it matches. */
export const isAmongMatches = (assetId: SQL, matches: SQL): SQL =>
  sql`(select true from ${matches} as matching(id) where matching.id = ${assetId} limit 1)`;
