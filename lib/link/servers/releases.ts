import { and, desc, eq, isNull } from "drizzle-orm";
import { withOnly } from "@/lib/content/config/file-names";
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

/** The servers that have a working key, with the revision that each should hold. */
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
  // Read second, so that leave to overwrite an adopted edit never comes without its version.
  const live = await liveVersion(db);
  return rows.map((row) => ({ ...row, version: live.id, revision: revisionOf(live, row.round) }));
}

export type Target = Awaited<ReturnType<typeof findTargets>>[number];

/** A server that does not `keepSecrets` itself would write the placeholder over its password. */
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
  // A module hands its file to the servers itself.
  const files = Object.entries(withOnly([], row.files)).map(([name, text]) => ({
    name: `${name}.yml`,
    text: name === "config" ? withSecrets(text, target, keepsSecrets) : text,
  }));
  return { revision, version, files, overwrite: overwrite ?? [] };
}
