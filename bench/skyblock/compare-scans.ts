import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { localGameFiles } from "@/bridge/host/game-files";
import { createScanner } from "@/bridge/modules/skyblock/scan/scanner";
import type { CleanUp } from "@/cli/clean-up";
import type { IslandScan } from "@/lib/modules/skyblock/protocol";
import { countRegionFile } from "@/lib/modules/skyblock/region/count-file";
import { chunksOver, regionFileName, regionOf } from "@/lib/modules/skyblock/region/positions";
import { SETTLING_MS, type ListableFiles } from "@/lib/modules/skyblock/region/watch";
import { cellArea, centreOf } from "@/lib/modules/skyblock/world/grid";
import { collectSooner } from "@/lib/platform/base/heap";
import { sum } from "@/lib/platform/base/lists";
import { median, type Result } from "../measure";
import { LAYOUT, REGION_FOLDERS, type buildIslands } from "./build-islands";
import { addTo, countWithDeepslate, type Counts } from "./deepslate";

type Built = ReturnType<typeof buildIslands>;

const CHANGED_ISLANDS = 10;

/** The process's CPU time, which a busy machine disturbs far less than the clock's. */
async function cpuMsOf(task: () => unknown): Promise<number> {
  const before = process.cpuUsage();
  await task();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

/** deepslate gets only the chunks of the islands' cells, since a scan reads no others. */
async function countFiles(serverDir: string, { islands }: Built) {
  const inCells = new Set<string>();
  for (const { cell, realms } of islands)
    for (const chunk of chunksOver(cellArea(LAYOUT, cell)))
      for (const realm of realms.built) {
        const file = `${REGION_FOLDERS[realm]}/${regionFileName(regionOf(chunk))}`;
        inCells.add(`${file} ${chunk.x & 31} ${chunk.z & 31}`);
      }
  const theirs: Counts = new Map();
  const ours: Counts = new Map();
  let deepslateMs = 0;
  for (const folder of [REGION_FOLDERS.sky, REGION_FOLDERS.nether])
    for (const file of readdirSync(`${serverDir}/${folder}`).map((name) => `${folder}/${name}`)) {
      const isWanted = (x: number, z: number) => inCells.has(`${file} ${x} ${z}`);
      deepslateMs += await cpuMsOf(() =>
        countWithDeepslate(`${serverDir}/${file}`, isWanted, theirs),
      );
      const { counts } = await countRegionFile(localGameFiles(serverDir), file);
      for (const [name, count] of counts) addTo(ours, name, count);
    }
  assert.deepEqual(ours, theirs, "Our reader and deepslate disagree.");
  return { deepslateMs, counts: theirs };
}

function openScanner(serverDir: string, { islands }: Built) {
  const local = localGameFiles(serverDir);
  let [bytes, scans] = [0, [] as IslandScan[]];
  const files: ListableFiles = {
    list: (folder) => local.list(folder),
    async open(path) {
      const file = await local.open(path);
      if (!file) return null;
      async function read(from: number, length: number) {
        assert.ok(file);
        const got = await file.read(from, length);
        bytes += got.length;
        return got;
      }
      return { ...file, read };
    },
  };
  const scanner = createScanner({
    ...{ files, layout: LAYOUT, regionFolders: REGION_FOLDERS },
    footprints: { state: { islands: {} }, save: () => Promise.resolve() },
    save: () => assert.fail("A scan asked the game to save."),
    send: (batch) => Promise.resolve(void scans.push(...batch)),
  });
  const drain = () =>
    cpuMsOf(async () => {
      while (!(await scanner.pass(islands)));
    });
  /** It includes the second look at whatever was saved in the newest second. */
  return async function scan() {
    [bytes, scans] = [0, []];
    const firstMs = await drain();
    await sleep(SETTLING_MS + 100);
    const cpuMs = firstMs + (await drain());
    return { cpuMs, bytes, scans };
  };
}

/** Times the bridge's scanner, in this process and with no site. */
export async function compareScans(
  serverDir: string,
  built: Built,
  cleanUp: CleanUp,
): Promise<Result> {
  const { islands, sky } = built;
  const { deepslateMs, counts } = await countFiles(serverDir, built);
  // The bridge spends some time on collecting garbage sooner, so the scans must too.
  collectSooner();
  cleanUp(() => setFlagsFromString("--heap-growing-percent=0"));
  const scan = openScanner(serverDir, built);
  const full = await scan();
  const counted = full.scans.filter((one) => one.result === "counted");
  assert.equal(counted.length, islands.length, "Some islands were not counted exactly once.");
  // No island starts with this block, and none stands outside a zone.
  const GLASS = "minecraft:glass";
  assert.equal(sum(counted.map((one) => one.counts[GLASS] ?? 0)), counts.get(GLASS));

  // These islands are of every size. Each is changed twice, since it has left the cache by now.
  const changed = islands.slice(0, CHANGED_ISLANDS);
  const rescans = [];
  for (const [turn, { id, cell }] of [...changed, ...changed].entries()) {
    const { x, z } = centreOf(LAYOUT, cell);
    sky.set([x, 200 + turn, z], "beacon");
    assert.equal(sky.save(), 1);
    const rescan = await scan();
    assert.deepEqual(
      rescan.scans.map(({ island }) => island),
      [id],
    );
    rescans.push(rescan);
  }
  const times = rescans.map(({ cpuMs }) => cpuMs);
  const rescanMs = median(times);
  return {
    ratios: {
      scanSpeedOverDeepslate: deepslateMs / full.cpuMs,
      rescanPercent: (100 * rescanMs) / full.cpuMs,
      slowestRescanPercent: (100 * Math.max(...times)) / full.cpuMs,
    },
    figures: { deepslateCpu: deepslateMs, fullScanCpu: full.cpuMs, rescanCpu: rescanMs },
    bytes: {
      fullScanRead: full.bytes,
      firstRescanRead: median(rescans.slice(0, CHANGED_ISLANDS).map(({ bytes }) => bytes)),
      nextRescanRead: median(rescans.slice(CHANGED_ISLANDS).map(({ bytes }) => bytes)),
      fullScanSent: JSON.stringify(full.scans).length,
    },
  };
}
