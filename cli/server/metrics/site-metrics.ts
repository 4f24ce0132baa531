import { Gauge, Registry } from "prom-client";
import { readVitals, type Vitals } from "@/lib/admin/moderation/vitals";
import { DELIVERY_STATES } from "@/lib/contracts/protocol/deliveries";
import { oneAtATime, within } from "@/lib/platform/base/deadline";
import { logFailure } from "@/lib/platform/base/log";
import type { Site } from "@/lib/platform/site/site";
import manifest from "@/package.json";

const FRESH_MS = 5000;
const PATIENCE_MS = 2000;

const OPEN_STATES = DELIVERY_STATES.filter((state) => state !== "done" && state !== "cancelled");

type Sample = [value: number, labels?: Record<string, string>];
type Family = [name: string, help: string, ...samples: Sample[]];

const ofDatabase = ({ configVersion, deliveries, heldDeposits, servers }: Vitals): Family[] => [
  ["config_version", "The number of the live config version.", [configVersion]],
  [
    "deliveries",
    "Deliveries that are neither done nor cancelled.",
    ...OPEN_STATES.map((state): Sample => [
      deliveries.find((row) => row.state === state)?.count ?? 0,
      { state },
    ]),
  ],
  ["held_deposits", "Deposits that wait for a decision by staff.", [heldDeposits]],
  [
    "server_last_seen_timestamp_seconds",
    "When a game server's bridge or plugin last called; 0 if it never has.",
    ...servers.map(({ name, seenAt }): Sample => [seenAt, { server: name }]),
  ],
];

function ofBackups({ backups }: Site): Family[] {
  if (!backups?.everyMinutes) return [];
  const { last, failure } = backups;
  return [
    [
      "backup_last_success_timestamp_seconds",
      "When the last automatic backup was written; 0 if there is none.",
      [(last?.at.getTime() ?? 0) / 1000],
    ],
    ["backup_size_bytes", "The size of the last automatic backup.", [last?.bytes ?? 0]],
    ["backup_failing", "1 if the last automatic backup failed.", [failure ? 1 : 0]],
  ];
}

function render(families: Family[]): Promise<string> {
  const registry = new Registry();
  for (const [name, help, ...samples] of families) {
    if (samples.length === 0) continue;
    const labelNames = Object.keys(samples[0]?.[1] ?? {});
    const gauge = new Gauge({ name: `classeur_${name}`, help, labelNames, registers: [registry] });
    for (const [value, labels = {}] of samples) gauge.set(labels, value);
  }
  return registry.metrics();
}

/**
 * The metrics that are read at each scrape. Those that the database is too slow for are left out.
 */
export function siteMetrics(site: Site): () => Promise<string> {
  let last: { vitals: Vitals; atMs: number } | undefined;
  const read = oneAtATime(async () => {
    try {
      if (!last || performance.now() - last.atMs > FRESH_MS)
        last = { vitals: await readVitals(site.db), atMs: performance.now() };
      return last.vitals;
    } catch (error) {
      return void logFailure("reading the metrics", error);
    }
  });
  return async () => {
    const [isUp, vitals] = site.database.isUp
      ? await Promise.all([within(PATIENCE_MS, site.database.check()), within(PATIENCE_MS, read())])
      : [];
    return render([
      ["build_info", "The version that runs.", [1, { version: manifest.version }]],
      ["database_up", "1 if the database answers.", [isUp ? 1 : 0]],
      ...(isUp && vitals ? ofDatabase(vitals) : []),
      ...ofBackups(site),
    ]);
  };
}
