import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdir } from "node:fs/promises";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { BRIDGE_FILE } from "@/bin/bundles";
import { PACKAGE_ROOT } from "@/bin/checkout";
import { createSiteClient, isRefusedBySite } from "@/bridge/site/client";
import type { CleanUp } from "@/cli/clean-up";
import { players } from "@/lib/core/players/tables";
import { SKYBLOCK_ROUTES, type SkyIsland } from "@/lib/modules/skyblock/protocol";
import { islands, members, skyPlayers, skyWorld } from "@/lib/modules/skyblock/tables";
import { FACTIONS } from "@/lib/modules/skyblock/world/factions";
import { MINUTE_MS } from "@/lib/platform/base/time";
import { migrate } from "@/lib/platform/db/migrate";
import { startSimulator } from "@/simulator";
import { timeUntil } from "../crowd";
import { peakMegabytes } from "../load/processes";
import { median, type Result } from "../measure";
import { cleanEnvironment, startSite, turnOnModule } from "../serve";
import { embeddedStore } from "../world/store";
import { LAYOUT } from "./build-islands";

const STACK = { asset: "pack:nature_pack", amount: 1 };
const IDLE_DELIVERIES = 15;
const BETWEEN_DELIVERIES_MS = 250;
const MOST_TRIES = 200;
const LONGEST_SCAN_MS = 10 * MINUTE_MS;

/** Gives each island a row and an owner, in the embedded database of the site in `folder`. */
async function seedIslands(folder: string, built: readonly SkyIsland[]): Promise<void> {
  await mkdir(path.join(folder, "data"));
  const store = await embeddedStore(path.join(folder, "data/database"));
  const { db } = store;
  await migrate(db, path.join(PACKAGE_ROOT, "drizzle"));
  const now = new Date();
  const rows = built.map(({ id, faction, cell, zoneSide, realms }) => {
    const owner = crypto.randomUUID();
    return {
      ...{ id, faction, ...cell, zoneSide, rank: Math.floor((id - 1) / FACTIONS.length) },
      ...{ realmsWanted: realms.wanted, realmsBuilt: realms.built, founder: owner, createdAt: now },
      ...({ status: "ready", anchors: "placed", hasChest: true } as const),
    };
  });
  const owners = rows.map(({ id, faction, founder }) => ({ id, faction, player: founder }));
  const times = { namedAt: now, createdAt: now };
  await db
    .insert(players)
    .values(owners.map(({ id, player }) => ({ uuid: player, name: `Owner${id}`, ...times })));
  await db.insert(skyPlayers).values(owners.map((owner) => ({ ...owner, joinedAt: now })));
  await db.insert(skyWorld).values({ layout: LAYOUT });
  await db.insert(islands).values(rows);
  await db
    .insert(members)
    .values(
      owners.map((one) => ({ ...one, islandId: one.id, role: "OWNER" as const, joinedAt: now })),
    );
  await store.close();
}

/** The single-file bridge, in a process of its own so that its memory can be read. */
function spawnBridge(flags: string[], key: string, cleanUp: CleanUp) {
  const env = { ...cleanEnvironment(), CLASSEUR_SERVER_KEY: key };
  const child = spawn(process.execPath, [BRIDGE_FILE, ...flags], {
    env,
    stdio: ["ignore", "pipe", "inherit"],
  });
  const closed = once(child, "close");
  cleanUp(() => child.kill() && closed);
  const bridge = { pid: child.pid ?? 0, log: "" };
  child.stdout.on("data", (text) => (bridge.log += String(text)));
  return bridge;
}

/** Runs the site, the bridge and a simulated server, and makes withdrawals during the first scan. */
export async function measureWholeBridge(
  folder: string,
  serverDir: string,
  built: readonly SkyIsland[],
  cleanUp: CleanUp,
): Promise<Result> {
  await seedIslands(folder, built);
  const { url, key } = await startSite(folder, cleanUp);
  turnOnModule(folder, "skyblock");
  const site = createSiteClient(url, key, new AbortController().signal);
  const game = await startSimulator({ dir: serverDir });
  cleanUp(() => game.close());
  const bridge = spawnBridge(["--server-dir", serverDir, "--url", url], key, cleanUp);

  let joined = 0;
  async function deliver(): Promise<number> {
    const player = game.join(`Player${joined++}`);
    const call = (route: "grant" | "sendToGame") =>
      site(route, STACK, { player: player.uuid, idempotencyKey: crypto.randomUUID() });
    // The site refuses a grant until it has heard that the player joined.
    for (let tries = 1; ; tries++) {
      await sleep(BETWEEN_DELIVERIES_MS);
      try {
        await call("grant");
        break;
      } catch (error) {
        if (!isRefusedBySite(error) || tries === MOST_TRIES) throw error;
      }
    }
    return timeUntil(
      () => call("sendToGame"),
      () => player.items.length === 1,
    );
  }
  async function scanned(): Promise<number> {
    const state = await site(SKYBLOCK_ROUTES.getSkyblockState);
    return state.islands.filter(({ savedAt }) => savedAt).length;
  }

  // The game gains its dimensions only when it restarts, so until then nothing is scanned.
  await timeUntil(
    () => sleep(0),
    () => bridge.log.includes("Restart the server"),
  );
  const idle = [];
  while (idle.length < IDLE_DELIVERIES) idle.push(await deliver());
  const idleMb = peakMegabytes(bridge.pid);
  await game.restart();

  const [busy, start] = [[] as number[], performance.now()];
  for (let done = 0; done < built.length; done = await scanned()) {
    assert.ok(performance.now() - start < LONGEST_SCAN_MS, `The scan is stuck:\n${bridge.log}`);
    if (done > 0) busy.push(await deliver());
    else await sleep(BETWEEN_DELIVERIES_MS);
  }
  assert.ok(busy.length > 0, "No withdrawal was made during the scan.");
  return {
    ratios: { withdrawalDuringScan: median(busy) / median(idle) },
    figures: {
      withdrawalBeforeScan: median(idle),
      withdrawalDuringScan: median(busy),
      slowestWithdrawalDuringScan: Math.max(...busy),
      untilAllIslandsScanned: performance.now() - start,
    },
    memoryMb: { bridgeBeforeScan: idleMb, bridgeScanning: peakMegabytes(bridge.pid) },
  };
}
