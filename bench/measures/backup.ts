import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { sql } from "drizzle-orm";
import { withCleanUp } from "@/cli/clean-up";
import { thisProgram } from "@/cli/site/this-program";
import { takeBackup } from "@/lib/admin/backups/take-backup";
import type { Db } from "@/lib/platform/db/database";
import { openEmbedded } from "@/lib/platform/db/embedded";
import { median, type Measure } from "../measure";
import { USUAL } from "../world/people";
import { seedWorld } from "../world/seed-world";
import { embeddedStore } from "../world/store";

const ROUNDS = 3;
const BETWEEN_QUERIES_MS = 20;

/** Writes to one player after another for as long as `work` lasts. */
async function longestWaitDuring(db: Db, work: Promise<unknown>) {
  const start = performance.now();
  const backup = { duration: 0 };
  const ended = work.finally(() => (backup.duration = performance.now() - start));
  let wait = 0;
  for (let count = 0; backup.duration === 0; count++) {
    // The wait counts from when the query was due, so it includes the time that the backup kept the
    // thread from sending it.
    const due = performance.now() + BETWEEN_QUERIES_MS;
    await Promise.race([sleep(BETWEEN_QUERIES_MS), ended]);
    await db.execute(sql`update players set name = name
      where uuid = (select uuid from players order by uuid offset ${count % 1000} limit 1)`);
    wait = Math.max(wait, performance.now() - due);
  }
  await ended;
  return { wait, duration: backup.duration };
}

/** The longest wait of a query during a backup of the usual world, on the embedded database. */
export const measure: Measure = () =>
  withCleanUp(async (cleanUp) => {
    const folder = await mkdtemp(path.join(tmpdir(), "classeur-bench-"));
    cleanUp(() => rm(folder, { recursive: true }));
    const store = await embeddedStore(path.join(folder, "database"));
    await seedWorld(store, USUAL).finally(() => store.close());
    const connection = await openEmbedded(path.join(folder, "database"));
    cleanUp(() => connection.close());

    const rounds = [];
    for (let round = 0; round < ROUNDS; round++) {
      const backup = takeBackup(connection.db, thisProgram(), path.join(folder, "backup.gz"), {
        running: true,
        sharesConnection: true,
      });
      rounds.push(await longestWaitDuring(connection.db, backup));
    }
    return {
      ratios: { waitDuringBackup: median(rounds.map(({ wait, duration }) => wait / duration)) },
      figures: {
        longestWaitDuringBackup: median(rounds.map(({ wait }) => wait)),
        backup: median(rounds.map(({ duration }) => duration)),
      },
    };
  });
