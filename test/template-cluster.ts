import { openEmbedded } from "../lib/platform/db/embedded";
import { migrate } from "../lib/platform/db/migrate";

/**
 * Creates an empty, migrated embedded database for tests to copy. A copy costs six seconds of CPU
 * less than a new database.
 */
export async function createTemplateCluster(folder) {
  const connection = await openEmbedded(folder);
  await migrate(connection.db, "drizzle").finally(() => connection.close());
}
