import { isDeepStrictEqual } from "node:util";
import { and, eq, exists, isNull, like, sql } from "drizzle-orm";
import { z } from "zod";
import { decodeText } from "@/lib/content/config/encodings";
import type { ConfigTexts } from "@/lib/content/config/load-config";
import { configVersions } from "@/lib/content/config/tables";
import * as yml from "@/lib/contracts/protocol/config-secrets";
import type { HandEdit } from "@/lib/contracts/protocol/config-sync";
import { gameServers } from "@/lib/core/auth/tables";
import { seal, unseal } from "@/lib/platform/base/sealing";
import type { Tx } from "@/lib/platform/db/database";
import { signal } from "@/lib/platform/db/live";
import { serverConfigs, serverLog } from "./tables";

const { serverId, round } = serverConfigs;
const secretsSchema = z.record(z.string(), z.string());

/** Unseals a server's secrets. Returns undefined if the key that sealed them is gone. */
export function openSecrets(sealed: string | null): yml.Secrets | undefined {
  const text = sealed === null ? "{}" : unseal(sealed);
  return text === undefined ? undefined : secretsSchema.parse(JSON.parse(text));
}

/** Adds to a server's secrets. If that changes any, the server is sent the config again. */
export async function keepSecrets(tx: Tx, server: number, given: yml.Secrets): Promise<void> {
  if (Object.keys(given).length === 0) return;
  const [row] = await tx
    .select({ sealed: serverConfigs.secrets })
    .from(serverConfigs)
    .where(eq(serverId, server))
    .for("update");
  const kept = openSecrets(row?.sealed ?? null);
  const secrets = { ...kept, ...given };
  if (isDeepStrictEqual(secrets, kept)) return;
  await tx
    .update(serverConfigs)
    .set({ secrets: seal(JSON.stringify(secrets)), round: sql`${round} + 1` })
    .where(eq(serverId, server));
  await signal(tx, { servers: true });
}

/** Splits a server's hand edits into the edits with their passwords hidden, and those passwords. */
export function hideInEdits(edits: readonly HandEdit[]) {
  let secrets: yml.Secrets = {};
  const hidden = edits.map((edit) => {
    if (edit.name !== yml.FILE_WITH_SECRETS || edit.content === null) return edit;
    const read = yml.hideSecrets(decodeText(Buffer.from(edit.content, "base64")));
    if (Object.keys(read.secrets).length === 0) return edit;
    secrets = read.secrets;
    return { ...edit, content: Buffer.from(read.text).toString("base64") };
  });
  return { edits: hidden, secrets };
}

/**
 * The servers that need the passwords in config.yml: those that run the plugin, whose config.yml
 * was adopted, or that already have secrets. If there are none, every server that syncs the config.
 */
async function serversInNeed(tx: Tx): Promise<number[]> {
  const adoption = tx
    .select()
    .from(serverLog)
    .where(
      and(
        eq(serverLog.serverId, serverId),
        eq(serverLog.action, "edits_adopted"),
        like(serverLog.detail, `%${yml.FILE_WITH_SECRETS}%`),
      ),
    );
  const { report, secrets } = serverConfigs;
  const rows = await tx
    .select({ id: serverId, report, secrets, isSource: sql<boolean>`${exists(adoption)}` })
    .from(serverConfigs)
    .innerJoin(gameServers, eq(gameServers.id, serverId))
    .where(isNull(gameServers.removedAt))
    .orderBy(serverId);
  const known = rows.filter((row) => row.report.plugin ?? (row.isSource || row.secrets !== null));
  return (known.length > 0 ? known : rows).map(({ id }) => id);
}

/**
 * Returns the files as a version stores them, with placeholders for the passwords in config.yml.
 * The passwords are sealed and saved for the servers that need them.
 */
export async function takeOutSecrets(tx: Tx, files: ConfigTexts): Promise<ConfigTexts> {
  const { text, secrets } = yml.hideSecrets(files.config ?? "");
  if (Object.keys(secrets).length === 0) return files;
  for (const server of await serversInNeed(tx)) await keepSecrets(tx, server, secrets);
  return { ...files, config: text };
}

/**
 * The servers whose applied config.yml is exactly this text. They must keep getting its password,
 * since an older bridge would write the placeholder over it.
 */
async function serversHolding(tx: Tx, text: string): Promise<number[]> {
  const { report } = serverConfigs;
  const rows = await tx
    .select({ id: serverId, report })
    .from(serverConfigs)
    .innerJoin(gameServers, eq(gameServers.id, serverId))
    .innerJoin(configVersions, sql`${configVersions.id}::text = ${report} ->> 'version'`)
    .where(and(isNull(gameServers.removedAt), sql`${configVersions.files} ->> 'config' = ${text}`));
  return rows
    .filter(({ report }) => !report.skipped.includes(yml.FILE_WITH_SECRETS))
    .map(({ id }) => id);
}

/**
 * Takes the passwords out of stored config versions and hand edits. A database or a backup from
 * release 0.1.0 holds them in clear text.
 */
export async function hideStoredSecrets(tx: Tx): Promise<void> {
  const { id, files } = configVersions;
  const config = sql<string>`${files} ->> 'config'`;
  const texts = await tx
    .select({ config })
    .from(configVersions)
    .where(sql`${config} ~* ${yml.MAY_HOLD_SECRET}`)
    .groupBy(config)
    // Oldest first, so that the newest value is the one that stays.
    .orderBy(sql`max(${id})`);
  for (const stored of texts) {
    const hidden = await takeOutSecrets(tx, stored);
    if (hidden === stored) continue;
    for (const server of await serversHolding(tx, stored.config))
      await keepSecrets(tx, server, yml.hideSecrets(stored.config).secrets);
    // Versions are append-only, and this is the sole exception. The trigger is back on before the
    // commit, so no other transaction sees it disabled.
    await tx.execute(sql`alter table ${configVersions} disable trigger append_only`);
    await tx
      .update(configVersions)
      .set({ files: sql`${files} || jsonb_build_object('config', ${hidden.config}::text)` })
      .where(eq(config, stored.config));
    await tx.execute(sql`alter table ${configVersions} enable trigger append_only`);
  }
  for (const row of await tx.select({ serverId, edits: serverConfigs.edits }).from(serverConfigs)) {
    const { edits, secrets } = hideInEdits(row.edits);
    if (Object.keys(secrets).length === 0) continue;
    await tx.update(serverConfigs).set({ edits }).where(eq(serverId, row.serverId));
    await keepSecrets(tx, row.serverId, secrets);
  }
}
