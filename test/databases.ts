import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { PGlite } from "@electric-sql/pglite";
import { sql } from "drizzle-orm";
import { migrate } from "@/lib/platform/db/migrate";
import { openPostgres } from "@/lib/platform/db/postgres";
import { createTemplateCluster } from "./template-cluster";
import { startPostgres } from "./throwaway-postgres";

async function prepareEmbedded(folder, image) {
  await createTemplateCluster(folder);
  const embedded = await PGlite.create(folder);
  await writeFile(image, Buffer.from(await (await embedded.dumpDataDir("none")).arrayBuffer()));
  await embedded.close();
}

async function preparePostgres() {
  const postgres = await startPostgres();
  if (!postgres) return null;
  const admin = await openPostgres(postgres.url());
  await admin.db.execute(sql`create database migrated`).finally(() => admin.close());
  const template = await openPostgres(postgres.url("migrated"));
  await migrate(template.db, "drizzle").finally(() => template.close());
  return postgres;
}

/**
 * Vitest's global set-up. It starts a PostgreSQL server, and migrates one PostgreSQL database and
 * one embedded database, which the tests then copy.
 */
export default async function setUp({ provide }) {
  const folder = await mkdtemp(path.join(tmpdir(), "classeur-embedded-"));
  const [cluster, image] = ["database", "database.tar"].map((name) => path.join(folder, name));
  const [postgres] = await Promise.all([preparePostgres(), prepareEmbedded(cluster, image)]);

  provide("embeddedFolder", cluster);
  provide("embeddedImage", image);
  provide("postgresUrl", postgres?.url(""));
  return async () => {
    await postgres?.stop();
    await rm(folder, { recursive: true });
  };
}
