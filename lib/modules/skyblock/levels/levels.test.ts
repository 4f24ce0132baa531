import { expect, test } from "vitest";
import { readInbox } from "@/lib/core/inbox/inbox";
import { concernsOfModules } from "@/lib/core/module-api/concerns";
import { OPERATOR } from "@/lib/platform/base/actor";
import { DAY_MS, MINUTE_MS } from "@/lib/platform/base/time";
import { createSkyWorld } from "@/test/skyblock";
import { previewLevels } from "../admin/preview";
import { reportScans } from "../link/scans";
import { skyblockSettings } from "../settings";
import { bridges, islandSurfaces, levelHistory } from "../tables";
import { cellArea } from "../world/grid";
import { packSurface } from "../world/surface";
import { factionSheets } from "./factions";
import { factionHistory, islandHistory } from "./history";
import { pointsByBlock, progressOf } from "./progress";
import { requestScan } from "./request-scan";
import { rescoreIslands } from "./rescore";

const LAYOUT = { cellSide: 112, gap: 48, surfaceY: 64 };
const STONE = [{ block: "minecraft:stone", topY: 64, bottomY: 64 }];

async function createScannedWorld() {
  const world = await createSkyWorld();
  const send = async (scan) => (await reportScans(world, world.server, { scans: [scan] })).recorded;
  return Object.assign(world, {
    send,
    /** Reports these counts, from a save made now. */
    async scan(id, blocks, more = {}) {
      const row = await world.island(id);
      const { minX, minZ } = cellArea(LAYOUT, row);
      const counts = Object.entries(blocks).map(([name, count]) => [`minecraft:${name}`, count]);
      return send({
        ...{ result: "counted", island: id, zoneSide: row.zoneSide, scanRequest: 0 },
        counts: Object.fromEntries(counts),
        surface: packSurface({ minX, minZ, width: 2, depth: 2 }, () => STONE),
        savedAt: world.now().toISOString(),
        ...more,
      });
    },
    async noticesOf(player) {
      const { rows } = await readInbox(world.db, player);
      return rows.map(({ kind, amount }) => `${kind} ${amount}`).reverse();
    },
  });
}

test("a level follows the blocks, while the zone and the anchors stay", async () => {
  const world = await createScannedWorld();
  const { player, island } = await world.found("Ann");
  const scan = (blocks) => (world.advance(1000), world.scan(island, blocks));

  await scan({ stone: 60, torch: 3, wall_torch: 2, dirt: 349, oak_leaves: 70 });
  const early = await world.island(island);
  const settings = await skyblockSettings(world.db);
  expect(early).toMatchObject({ level: 1, points: 99.9, pictureHash: expect.any(String) });
  expect(progressOf(early, settings, LAYOUT)).toMatchObject({ missing: 0.1, zoneSide: 38 });
  expect(
    pointsByBlock(early.counts, settings).map(({ item, count, points }) => [item, count, points]),
  ).toEqual([
    ["minecraft:stone", 60, 60],
    ["minecraft:dirt", 349, 34.9],
    ["minecraft:torch", 5, 5],
    ["minecraft:oak_leaves", 70, 0],
  ]);

  const { revision } = await world.state();
  await scan({ stone: 15054 });
  const grown = { zoneSide: 66, anchors: "wanted" };
  expect((await world.state(revision)).islands).toMatchObject([{ level: 15, ...grown }]);
  await scan({ stone: 15053 });
  await scan({ stone: 15054 });
  await scan({});
  expect(await world.island(island)).toMatchObject({ level: 1, points: 0, ...grown });
  expect(await world.noticesOf(player)).toEqual(["sky_milestone 15"]);
});

test("a late, damaged or misplaced scan leaves the last good one, and the admin is told", async () => {
  const world = await createScannedWorld();
  const { player, island } = await world.found("Ann");
  const [first, older] = [world.now(), new Date(world.now() - 1000).toISOString()];
  await world.scan(island, { stone: 100 });
  await world.scan(island, { stone: 120 });
  const good = await world.island(island);
  const [{ surface }] = await world.db.select().from(islandSurfaces);
  // Goods are off in this world, which is a concern of another page.
  const concerns = async () =>
    (await concernsOfModules(world, "en")).flatMap(({ text, href }) =>
      href === "/admin/skyblock" ? text : [],
    );

  expect(await world.scan(island, { stone: 5 }, { savedAt: older })).toBe(0);
  expect(await world.scan(island, { stone: 100 }, { zoneSide: 28 })).toBe(0);
  expect(await world.island(island)).toEqual(good);
  expect(await concerns()).toEqual([]);

  world.advance(1000);
  await world.send({ result: "unreadable", island, scanRequest: 0, detail: "Torn\0 chunk" });
  expect(await concerns()).toEqual(["A SkyBlock island cannot be read, and keeps its last level."]);
  const troubleSince = world.now();
  for (const [wrong, words] of [
    [{ minX: surface.minX - 1 }, "outside the island's cell"],
    [{ palette: [] }, "not in the palette"],
  ]) {
    world.advance(1000);
    await world.scan(island, { beacon: 9 }, { surface: { ...surface, ...wrong } });
    const scanTrouble = expect.stringContaining(words);
    expect(await world.island(island)).toEqual({ ...good, scanTrouble, troubleSince });
  }

  // The admin puts the file back from a backup, which is older than the last scan.
  await world.scan(island, { stone: 110 }, { savedAt: older });
  expect([(await world.island(island)).points, await concerns()]).toEqual([110, []]);
  await world.scan(island, { stone: 1 }, { savedAt: "2999-01-01T00:00:00Z" });
  world.advance(1000);
  expect(await world.scan(island, { stone: 2 })).toBe(1);
  expect((await world.island(island)).savedAt > first).toBe(true);

  await world.act(player, "deleteIsland", { island, confirmation: "Ann" });
  expect(await world.scan(island, { beacon: 9 })).toBe(0);
  expect(await world.send({ result: "unreadable", island: 99, scanRequest: 0, detail: "" })).toBe(
    0,
  );
});

test("an island is forced to scan once in five minutes, and its asker hears the result", async () => {
  const world = await createScannedWorld();
  const { player: ann, island } = await world.found("Ann");
  const bob = await world.recruit(ann, "Bob");
  await world.scan(island, { stone: 50 });

  await world.act(bob, requestScan);
  world.advance(5 * MINUTE_MS - 1000);
  await expect(world.act(ann, requestScan)).rejects.toMatchObject({
    code: "sky_scan_too_soon",
    retryAfterSeconds: 1,
  });
  // The world was rolled back, and the server is ahead of a site that was restored.
  const answer = { scanRequest: 7, savedAt: "2001-01-01T00:00:00Z" };
  for (let times = 0; times < 2; times++) await world.scan(island, { stone: 20 }, answer);
  expect(await world.island(island)).toMatchObject({ points: 20, scanAnswered: 1 });

  world.advance(1000);
  await world.act(bob, requestScan);
  await world.send({ result: "unreadable", island, scanRequest: 2, detail: "Torn chunk" });
  expect((await world.noticesOf(bob)).slice(-3)).toEqual([
    `sky_invited ${island}`,
    "sky_scanned 1",
    "sky_scan_failed 1",
  ]);
});

test("publishing new values does exactly what the preview said, with no new scan", async () => {
  const world = await createScannedWorld();
  const blocks = [{ beacon: 1 }, { stone: 1400 }, { dirt: 5 }];
  const ids = [];
  for (const [at, name] of ["Ann", "Bob", "Cat"].entries()) {
    ids.push((await world.found(name, at < 2 ? "azure" : "amber")).island);
    await world.scan(ids[at], blocks[at]);
  }
  const after = "values: {beacon: 80000, stone: 0.1}\ngap: 64\nmax_faction_level: 1";
  const ask = (actor) => previewLevels(world, actor, { before: "", after });
  await expect(ask({ kind: "account", id: "x", role: "staff" })).rejects.toMatchObject({
    code: "forbidden",
  });
  const preview = await ask(OPERATOR);
  expect(preview).toMatchObject({
    totals: { up: 1, down: 1, same: 1, zones: 1, anchors: 1 },
    islands: [
      { name: "Ann’s island", level: [3, 34], zoneSide: [42, 88], gainsAnchors: true },
      { name: "Bob’s island", level: [5, 2], zoneSide: [48, 48], points: [1400, 140] },
      { level: [1, 1], points: [0.5, 5] },
    ],
    isLayoutIgnored: true,
  });

  await world.publish({ "skyblock.yml": after });
  await rescoreIslands(world);
  for (const { id, level, points, zoneSide, gainsAnchors } of preview.islands)
    expect(await world.island(id)).toMatchObject({
      ...{ level: level[1], points: points[1], zoneSide: zoneSide[1] },
      anchors: gainsAnchors ? "wanted" : "locked",
    });

  const { founder: openedBy } = await world.island(ids[0]);
  await world.recruit(openedBy, "Dan");
  const bridge = { fromId: ids[0], status: "validated", openedBy, openedAt: world.now() };
  await world.db.insert(bridges).values([1, 2].map((to) => ({ ...bridge, toId: ids[to] })));
  const sheets = await factionSheets(world.db, await skyblockSettings(world.db));
  expect(sheets).toMatchObject([
    { faction: "scarlet", level: 0, missingLevels: 25, meanLevel: null, members: 0 },
    { level: 1, missingLevels: null, members: 3, islands: 2, meanLevel: 18, bridges: 2 },
    { faction: "emerald", bridges: 0 },
    { level: 0, missingLevels: 24, islands: 1, bridges: 1 },
  ]);
  expect(preview.factions.map(({ level }) => level[1])).toEqual(sheets.map(({ level }) => level));
});

test("history keeps the last figures of each day, for a year", async () => {
  const world = await createScannedWorld();
  world.setClock("2026-03-01T12:00:00Z");
  const { island } = await world.found("Ann");
  const period = (days) => ({ now: world.now(), timeZone: "UTC", days });
  async function scanAfter(ms, stone) {
    world.advance(ms);
    await world.scan(island, { stone });
  }
  await scanAfter(DAY_MS, 100);
  await scanAfter(1000, 1393);
  await scanAfter(2 * DAY_MS, 400);
  await world.found("Bob");
  const row = await world.island(island);
  expect(await islandHistory(world.db, row, period(30))).toEqual({
    days: ["2026-03-01", "2026-03-02", "2026-03-03", "2026-03-04"],
    levels: [1, 5, 5, 3],
    points: [0, 1393, 1393, 400],
  });
  const settings = await skyblockSettings(world.db);
  expect((await factionHistory(world.db, "azure", settings, period(2))).islandLevels).toEqual([
    5, 4,
  ]);

  await scanAfter(400 * DAY_MS, 1);
  expect(await world.db.$count(levelHistory)).toBe(2);
  expect((await islandHistory(world.db, row, period(2))).levels).toEqual([3, 1]);
});
