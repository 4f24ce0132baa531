import { openEmbedded } from "../lib/platform/db/embedded";
import { migrate } from "../lib/platform/db/migrate";

/** A migrated embedded database with nothing in it. Copying one saves six seconds of CPU. */
export async function createTemplateCluster(folder) {
  const connection = await openEmbedded(folder);
  await migrate(connection.db, "drizzle").finally(() => connection.close());
}
