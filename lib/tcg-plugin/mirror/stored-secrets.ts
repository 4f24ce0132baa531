import { hideStoredSecrets } from "@/lib/link/servers/secrets";
import { isSealed, seal } from "@/lib/platform/base/sealing";
import type { Db } from "@/lib/platform/db/database";
import { lockSetup } from "@/lib/platform/db/migrate";
import { pluginLink } from "./tables";

/**
 * Seals the plugin's passwords that a database or a backup from release 0.1.0 holds in clear text.
 */
export const sealStoredSecrets = (db: Db): Promise<void> =>
  db.transaction(async (tx) => {
    await lockSetup(tx);
    await hideStoredSecrets(tx);
    const [{ source } = {}] = await tx.select().from(pluginLink).for("update");
    if (source?.kind !== "mysql" || source.password === "" || isSealed(source.password)) return;
    await tx.update(pluginLink).set({ source: { ...source, password: seal(source.password) } });
  });
