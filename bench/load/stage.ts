import assert from "node:assert/strict";
import { mkdir, mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import postgres from "postgres";
import type { CleanUp } from "@/cli/clean-up";
import { OperatorError } from "@/lib/platform/base/operator-error";
import { startPostgres } from "@/test/throwaway-postgres";
import { startSite } from "../serve";
import { castOf } from "../world/cast";
import type { Size } from "../world/people";
import { seedWorld } from "../world/seed-world";
import { embeddedStore, postgresStore } from "../world/store";
import { apiCall, sendJson } from "./client";

export interface Cluster {
  url: string;
  /** Set only if the benchmark started this PostgreSQL server itself. */
  pid?: number;
}

/** A throw-away PostgreSQL with its default settings, fsync included. */
export async function startCluster(cleanUp: CleanUp): Promise<Cluster> {
  const server = await startPostgres({ fsync: true });
  if (!server) {
    throw new OperatorError("This machine has no initdb: install PostgreSQL, or pass --database.");
  }
  cleanUp(() => server.stop());
  const pidFile = await readFile(path.join(server.folder, "data/postmaster.pid"), "utf8");
  return { url: server.url(), pid: parseInt(pidFile) };
}

/** Creates a temporary database on the cluster. The database named in its URL is not touched. */
async function createDatabase(cluster: Cluster, cleanUp: CleanUp): Promise<string> {
  const name = `classeur_bench_${crypto.randomUUID().slice(0, 8)}`;
  const admin = postgres(cluster.url, { max: 1 });
  cleanUp(() => admin.end());
  await admin.unsafe(`create database ${name}`);
  cleanUp(() => admin.unsafe(`drop database ${name} with (force)`));
  return Object.assign(new URL(cluster.url), { pathname: `/${name}` }).href;
}

/** Seeds a world and starts a site that serves it. Without `cluster`, the database is embedded. */
export async function openStage(
  { size, cluster, profile }: { size: Size; cluster?: Cluster; profile?: string | undefined },
  cleanUp: CleanUp,
) {
  const folder = await mkdtemp(path.join(tmpdir(), "classeur-bench-"));
  cleanUp(() => rm(folder, { recursive: true }));
  await mkdir(path.join(folder, "data"));
  const databaseUrl = cluster && (await createDatabase(cluster, cleanUp));
  console.error(`Seeding ${size.players} players${cluster ? "" : ", embedded"}…`);
  const store = await (databaseUrl
    ? postgresStore(databaseUrl)
    : embeddedStore(path.join(folder, "data/database")));
  const { key, cast } = await seedWorld(store, size)
    .then(async ({ context, key }) => ({ key, cast: await castOf(context, size) }))
    .finally(() => store.close());
  const site = await startSite(folder, cleanUp, { key, databaseUrl, profile });
  return { ...site, ...cast, size, databaseUrl, databasePid: cluster?.pid };
}

export type Stage = Awaited<ReturnType<typeof openStage>>;

export async function checkLedgerOf({ url, key }: Stage): Promise<void> {
  const answer = await sendJson<{ ok: boolean }>(url, apiCall("/api/v1/ledger/check", key));
  assert.ok(answer.ok, JSON.stringify(answer));
}

/**
 * Returns a function that cycles through `items` for ever. It advances by a large prime, so that
 * consecutive calls do not return neighbours.
 */
export function cycleThrough<Item>(items: readonly Item[]): () => Item {
  const PRIME = 7919;
  let next = 0;
  return () => items[(next++ * PRIME) % items.length] as Item;
}
