import { createHash } from "node:crypto";
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import path from "node:path";
import { PGlite } from "@electric-sql/pglite";
import { sql } from "drizzle-orm";
import { openEmbedded } from "../lib/platform/db/embedded";
import { freeBytes } from "../lib/platform/db/embedded-disk";
import { migrate, readMigrations } from "../lib/platform/db/migrate";
import { openPostgres } from "../lib/platform/db/postgres";
import { startPostgres } from "./throwaway-postgres";

const KEPT_CLUSTERS = "dist/blank-databases";

/** Changes whenever a new cluster could differ from one that was made earlier. */
function clusterVersion() {
  const code = readdirSync("lib/platform/db")
    .filter((name) => /^(embedded|migrate)[\w-]*\.ts$/.test(name))
    .map((name) => `lib/platform/db/${name}`);
  const hash = createHash("sha256").update(JSON.stringify(readMigrations("drizzle")));
  for (const file of [...code, "package-lock.json", "test/template-cluster.ts"])
    hash.update(readFileSync(file));
  return hash.digest("hex");
}

async function createCluster({ folder, image }) {
  const connection = await openEmbedded(folder);
  await migrate(connection.db, "drizzle").finally(() => connection.close());
  const embedded = await PGlite.create(folder);
  writeFileSync(image, Buffer.from(await (await embedded.dumpDataDir("none")).arrayBuffer()));
  await embedded.close();
}

const partsIn = (home) => ({
  folder: path.resolve(home, "database"),
  image: path.resolve(home, "database.tar"),
});

/**
 * An empty, migrated embedded database for tests to copy, as a `folder` and as an `image`. Making it
 * takes some fifteen seconds, so it is kept for later runs. No test may write to it.
 */
export async function templateCluster() {
  const home = path.join(KEPT_CLUSTERS, clusterVersion());
  if (existsSync(home)) return partsIn(home);
  mkdirSync(KEPT_CLUSTERS, { recursive: true });
  const draft = mkdtempSync(`${home}.draft-`);
  await createCluster(partsIn(draft));
  // Another run may have finished the same work in the meantime.
  if (!existsSync(home)) renameSync(draft, home);
  rmSync(draft, { recursive: true, force: true });
  for (const name of readdirSync(KEPT_CLUSTERS))
    if (!name.startsWith(path.basename(home)))
      rmSync(path.join(KEPT_CLUSTERS, name), { recursive: true, force: true });
  return partsIn(home);
}

/** Each test copies a database of some 750 files, which is cheaper in memory than on a disk. */
function folderInMemory() {
  const folder = "/dev/shm";
  return existsSync(folder) && freeBytes(folder) > 6 * 2 ** 30 ? folder : undefined;
}

/**
 * Starts a PostgreSQL server with an empty database named "migrated", for tests to copy. Returns
 * null if the machine has no PostgreSQL.
 */
export async function startTemplatePostgres() {
  const postgres = await startPostgres({ parent: folderInMemory() });
  if (!postgres) return null;
  const admin = await openPostgres(postgres.url());
  await admin.db.execute(sql`create database migrated`).finally(() => admin.close());
  const template = await openPostgres(postgres.url("migrated"));
  await migrate(template.db, "drizzle").finally(() => template.close());
  return postgres;
}
