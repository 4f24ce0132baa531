import { startTemplatePostgres, templateCluster } from "./template-cluster";

/**
 * Vitest's global set-up. It starts a PostgreSQL server, and provides one PostgreSQL database and
 * one embedded database, both migrated, which the tests then copy.
 */
export default async function setUp({ provide }) {
  const [postgres, { folder, image }] = await Promise.all([
    startTemplatePostgres(),
    templateCluster(),
  ]);
  provide("embeddedFolder", folder);
  provide("embeddedImage", image);
  provide("postgresUrl", postgres?.url(""));
  return async () => void (await postgres?.stop());
}
