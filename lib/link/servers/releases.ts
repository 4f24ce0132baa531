import { and, desc, eq, isNull } from "drizzle-orm";
import { gameFileNamed } from "@/lib/content/catalog/finding";
import { configVersions } from "@/lib/content/config/tables";
import { fillSecrets, hasPlaceholders } from "@/lib/contracts/protocol/config-secrets";
import type { ConfigRelease } from "@/lib/contracts/protocol/config-sync";
import { gameServers } from "@/lib/core/auth/tables";
import { Refusal } from "@/lib/platform/base/refusal";
import type { Db } from "@/lib/platform/db/database";
import { revisionOf, type LiveVersion } from "./rules";
import { openSecrets } from "./secrets";
import { serverConfigs, serverPushes } from "./tables";

export async function liveVersion(db: Db): Promise<LiveVersion> {
  const { id, createdAt } = configVersions;
  const [live] = await db.select({ id, createdAt }).from(configVersions).orderBy(desc(id)).limit(1);
  if (!live) throw new Error("No config has been published.");
  return live;
}

/**
 * The servers that have a working key, with the revision that each should hold. `only` selects one
 * server by id, or with "pushed" all those that have a push address.
 */
export async function findTargets(db: Db, only: number | "pushed") {
  const rows = await db
    .select({
      id: gameServers.id,
      keyHash: gameServers.keyHash,
      round: serverConfigs.round,
      overwrite: serverConfigs.overwrite,
      secrets: serverConfigs.secrets,
      push: serverPushes,
    })
    .from(gameServers)
    .leftJoin(serverConfigs, eq(serverConfigs.serverId, gameServers.id))
    .leftJoin(serverPushes, eq(serverPushes.serverId, gameServers.id))
    .where(
      and(
        isNull(gameServers.revokedAt),
        eq(gameServers.id, only === "pushed" ? serverPushes.serverId : only),
      ),
    );
  if (rows.length === 0) return [];
  // The version is read after the rows. Otherwise, just as an edit is adopted, a server could get
  // permission to overwrite it together with the older version that lacks it.
  const live = await liveVersion(db);
  return rows.map((row) => ({ ...row, version: live.id, revision: revisionOf(live, row.round) }));
}

export type Target = Awaited<ReturnType<typeof findTargets>>[number];

/**
 * Fills the server's passwords into config.yml. If they cannot be unsealed, the placeholders may
 * only go to a bridge that fills them in itself (`keepsSecrets`). Any other bridge would write a
 * placeholder over the real password.
 */
function withSecrets(text: string, { secrets }: Target, keepsSecrets: boolean): string {
  if (!hasPlaceholders(text)) return text;
  const opened = openSecrets(secrets);
  if (opened || keepsSecrets) return fillSecrets(text, opened ?? {});
  throw new Refusal(
    "password_lost",
    "The site cannot open the password of this server's config.yml. Download the bridge again: it keeps its own.",
  );
}

export async function releaseFor(
  db: Db,
  target: Target,
  keepsSecrets = false,
): Promise<ConfigRelease> {
  const { revision, version, overwrite } = target;
  const [row] = await db
    .select({ files: configVersions.files })
    .from(configVersions)
    .where(eq(configVersions.id, version));
  if (!row) throw new Error(`Config version ${version} is gone.`);
  // Each module sends its own file to the servers. The translations stay here, since the site words
  // everything that a bridge says.
  const sent = Object.entries(row.files).filter(([name]) => gameFileNamed(name));
  const files = sent.map(([name, text]) => ({
    name: `${name}.yml`,
    text: name === "config" ? withSecrets(text, target, keepsSecrets) : text,
  }));
  return { revision, version, files, overwrite: overwrite ?? [] };
}
