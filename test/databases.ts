import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { PGlite } from "@electric-sql/pglite";
import { createTemplateCluster, startTemplatePostgres } from "./template-cluster";

async function prepareEmbedded(folder, image) {
  await createTemplateCluster(folder);
  const embedded = await PGlite.create(folder);
  await writeFile(image, Buffer.from(await (await embedded.dumpDataDir("none")).arrayBuffer()));
  await embedded.close();
}

/**
 * Vitest's global set-up. It starts a PostgreSQL server, and migrates one PostgreSQL database and
 * one embedded database, which the tests then copy.
 */
export default async function setUp({ provide }) {
  const folder = await mkdtemp(path.join(tmpdir(), "classeur-embedded-"));
  const [cluster, image] = ["database", "database.tar"].map((name) => path.join(folder, name));
  const [postgres] = await Promise.all([startTemplatePostgres(), prepareEmbedded(cluster, image)]);

  provide("embeddedFolder", cluster);
  provide("embeddedImage", image);
  provide("postgresUrl", postgres?.url(""));
  return async () => {
    await postgres?.stop();
    await rm(folder, { recursive: true });
  };
}
