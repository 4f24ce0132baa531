import { mkdirSync, readFileSync, rmSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { crc32 } from "node:zlib";
import { describe, expect, onTestFinished, test } from "vitest";
import { openHost } from "@/bridge/host";
import { localGameFiles } from "@/bridge/host/game-files";
import { SftpLost } from "@/bridge/host/sftp-lost";
import { readHostOptions } from "@/bridge/options/host";
import { TIMING } from "@/bridge/pacing";
import { SKYBLOCK_ROUTES } from "@/lib/modules/skyblock/protocol";
import { centreOf } from "@/lib/modules/skyblock/world/grid";
import { REALMS } from "@/lib/modules/skyblock/world/realms";
import { anchorBlocks, CHEST, inCell, STARTERS } from "@/lib/modules/skyblock/world/starter";
import { unpackSurface } from "@/lib/modules/skyblock/world/surface";
import { RegionWorld } from "@/simulator";
import { metered } from "@/test/region-files";
import { describeOnOpenSsh, startSshd, temporaryFolder } from "@/test/throwaway-sshd";
import { createScanner } from "./scanner";

const layout = { cellSide: 112, gap: 48, surfaceY: 64 };
const short = (counts) =>
  Object.fromEntries(Object.entries(counts).map(([name, count]) => [name.slice(10), count]));

/** Gives each file a time that follows its contents, so that no test depends on the disk's clock. */
function timedByContents(dir, files) {
  const timed = (path, facts) =>
    facts && {
      ...facts,
      modifiedMs: statSync(`${dir}/${path}`).isFile() ? crc32(readFileSync(`${dir}/${path}`)) : 0,
    };
  return {
    list: async (folder) =>
      (await files.list(folder)).map((facts) => timed(`${folder}/${facts.name}`, facts)),
    open: async (path) => timed(path, await files.open(path)),
  };
}

/** Island 1 lies in r.0.0.mca and island 2 in r.-1.0.mca. Time passes only in `scan`. */
function createSky({ dir = temporaryFolder(), server, islands = 2 } = {}) {
  const clock = { ms: 1_700_000_000_000 };
  const now = () => clock.ms;
  const worlds = Object.fromEntries(
    REALMS.map((r) => [r, new RegionWorld(`${dir}/${r}`, { now })]),
  );
  const rows = new Map();
  const footprints = { state: { islands: {} }, save: async () => {} };
  const files = metered(server ?? timedByContents(dir, localGameFiles(dir)));
  const sky = { dir, worlds, files, footprints, saves: [], requests: [], isSiteDown: false };
  const start = () =>
    createScanner({
      ...{ files, layout, footprints, now },
      regionFolders: { sky: "sky", nether: "nether", end: "end" },
      save: (done) => sky.saves.push(done),
      async send(scans) {
        if (sky.isSiteDown) throw new Error("The site is down.");
        sky.requests.push(SKYBLOCK_ROUTES.reportSkyblockScans.body.parse({ scans }).scans);
      },
    });
  let scanner = start();
  const cellOf = (id) => ({ column: id === 1 ? 0 : -1, row: Math.max(0, id - 2) });
  const put = (realm, { x, y, z, name, state }) => worlds[realm].set([x, y, z], name + state);

  Object.assign(sky, {
    restart: () => (scanner = start()),
    savedAt: () => scanner.savedAt(),
    change: (id, changes) => rows.set(id, { ...rows.get(id), ...changes }),
    /** A position, from the centre of an island. */
    at(id, east, up, south) {
      const { x, y, z } = centreOf(layout, cellOf(id));
      return [x + east, y + up, z + south];
    },
    build(id, realm = "sky") {
      for (const block of [...STARTERS[realm], ...(realm === "sky" ? [CHEST] : [])])
        put(realm, inCell(layout, cellOf(id), block));
      const built = [...(rows.get(id)?.realms.built ?? []), realm];
      const usual = { id, cell: cellOf(id), zoneSide: 28, scanRequest: 0, scanAnswered: 0 };
      rows.set(id, { ...usual, ...rows.get(id), status: "ready", realms: { built } });
    },
    anchor: (id) => anchorBlocks(layout, cellOf(id), "north").forEach((one) => put("sky", one)),
    save: () => REALMS.forEach((realm) => worlds[realm].save()),
    /** Lets time pass, then scans, and returns what the site was sent. */
    async scan(afterMs = 5000) {
      clock.ms += afterMs;
      sky.requests.length = files.reads.length = 0;
      await scanner.pass(rows.values());
      return sky.requests.flat();
    },
    /** Scans until the files have nothing left to give. */
    settle: async () => [...(await sky.scan()), ...(await sky.scan()), ...(await sky.scan())],
    chunkReads: () => files.reads.filter(({ from }) => from > 0),
  });
  for (let id = 1; id <= islands; id++) sky.build(id);
  sky.save();
  return sky;
}

async function settledSky(options) {
  const sky = createSky(options);
  await sky.settle();
  return sky;
}

test("counts what players placed in the zone, over the realms that are built", async () => {
  const sky = createSky({ islands: 1 });
  expect(await sky.scan()).toMatchObject([{ result: "counted", island: 1, zoneSide: 28 }]);
  expect(sky.requests[0][0].counts).toEqual({});

  const set = (block, ...place) => sky.worlds.sky.set(sky.at(1, ...place), block);
  set("dirt", 1, 0, 1); // Grass that died.
  set("air", 2, 0, 1); // Starter blocks that were mined take nothing away.
  set("iron_block", 3, 0, 1);
  set("grass_block", 10, 0, 1);
  set("oak_slab[type=double]", 5, 5, 0);
  set("oak_slab[type=top]", 6, 5, 0);
  set("oak_stairs[half=top]", 7, 5, 0);
  set("oak_door[half=lower]", 8, 5, 0);
  set("oak_door[half=upper]", 8, 6, 0);
  set("red_bed[part=foot]", 9, 5, 0);
  set("red_bed[part=head]", 9, 5, 1);
  set("sunflower[half=lower]", 10, 5, 0);
  set("sunflower[half=upper]", 10, 6, 0);
  // The zone runs from -14 to 13. Only the inner of these two rings is in it.
  sky.worlds.sky.fill(sky.at(1, -15, 20, -15), sky.at(1, 14, 20, 14), "glass");
  sky.worlds.sky.fill(sky.at(1, -13, 20, -13), sky.at(1, 12, 20, 12), "air");
  sky.build(1, "nether");
  sky.worlds.nether.set(sky.at(1, 0, 9, 0), "iron_block");
  sky.worlds.end.set(sky.at(1, 0, 9, 0), "beacon");
  sky.anchor(1);
  sky.save();
  const placed = { grass_block: 1, iron_block: 2, oak_door: 1, oak_slab: 3, oak_stairs: 1 };
  const all = { ...placed, red_bed: 1, sunflower: 1 };
  const [scan] = await sky.scan();
  expect(short(scan.counts)).toEqual({ ...all, glass: 4 * 27 });
  const [x, y, z] = sky.at(1, 14, 20, 14);
  expect(unpackSurface(scan.surface)(x, z)).toEqual([
    { block: "minecraft:glass", topY: y, bottomY: y },
  ]);
  expect(new Date(scan.savedAt)).toEqual(sky.savedAt());

  // The files have not changed, but the zone now takes in the outer ring, and even the anchor.
  await sky.settle();
  sky.change(1, { zoneSide: 112 });
  expect(short((await sky.scan())[0].counts)).toEqual({ ...all, glass: 4 * 27 + 4 * 29 });
  expect(sky.chunkReads()).toEqual([]);
  expect(sky.saves).toEqual([]);
});

async function expectOnlyChangesRead(sky) {
  expect(await sky.scan()).toEqual([]);
  expect(sky.files.reads).toEqual([]);

  sky.worlds.sky.set(sky.at(2, 0, 9, 0), "gold_block");
  sky.save();
  expect(await sky.scan()).toMatchObject([{ island: 2, counts: { "minecraft:gold_block": 1 } }]);
  expect(new Set(sky.files.reads.map(({ path }) => path))).toEqual(new Set(["sky/r.-1.0.mca"]));
  expect(sky.chunkReads()).toHaveLength(1);
  expect(sky.chunkReads()[0].bytes).toBeLessThanOrEqual(4096);

  sky.worlds.sky.touch(sky.at(2, 0, 9, 0));
  sky.save();
  expect(await sky.settle()).toEqual([]);
  expect(sky.files.reads).toEqual([]);
}

test("reads only the chunks that changed, and sends only news", async () => {
  await expectOnlyChangesRead(await settledSky());
});

describeOnOpenSsh("through SFTP", () => {
  test("it does the same, and a lost connection is no fault of an island", async () => {
    const [dir, sshd] = [temporaryFolder(), await startSshd()];
    writeFileSync(`${dir}/server.properties`, "enable-rcon=true\nrcon.password=secret");
    const options = { sftp: sshd.address(dir), sftpKey: sshd.keyFile, stateDir: dir, env: {} };
    const host = await openHost(readHostOptions(options), { log() {}, timing: TIMING });
    onTestFinished(() => host.close());
    const sky = createSky({ dir, server: host.server });
    // SFTP gives a file's time in seconds, so each save sets it from the test's own clock.
    const { save } = sky;
    let seconds = 1_000_000;
    sky.save = () => (save(), utimesSync(`${dir}/sky/r.-1.0.mca`, 0, ++seconds));
    expect(await sky.settle()).toMatchObject([{ result: "counted" }, { result: "counted" }]);
    await expectOnlyChangesRead(sky);
    host.close();
    await expect(sky.scan()).rejects.toThrow(SftpLost);
  });
});

test("sees a chunk that was saved again in the same second, in the same place", async () => {
  const sky = await settledSky();
  const header = () => readFileSync(`${sky.dir}/sky/r.0.0.mca`).subarray(0, 8192);
  const saveWith = (block) => (sky.worlds.sky.set(sky.at(1, 0, 9, 0), block), sky.save());
  // The listing and the open file say the same throughout, as they would through SFTP.
  const { list, open } = sky.files;
  const frozen = (facts) => ({ ...facts, size: 1e6, modifiedMs: 0 });
  sky.files.list = async (folder) => (await list(folder)).map(frozen);
  sky.files.open = async (path) => frozen(await open(path));
  saveWith("dirt");
  expect(short((await sky.scan(0))[0].counts)).toEqual({ dirt: 1 });
  const before = header();
  saveWith("sand");
  saveWith("tnt");
  expect(header()).toEqual(before);
  expect(short((await sky.scan())[0].counts)).toEqual({ tnt: 1 });
});

describe("an island that cannot be read", () => {
  const file = (sky) => `${sky.dir}/sky/r.0.0.mca`;
  const damage = (kind) => (sky) => sky.worlds.sky.damage(sky.at(1, -12, 0, 0), kind);
  const edit = (change) => (sky) => writeFileSync(file(sky), change(readFileSync(file(sky))));
  const OUTER_SLOT = 4 * (3 + 32 * 4);

  test.each([
    ["sky/r.0.0.mca, chunk 3, 4: its zlib data is damaged", damage("torn")],
    ["chunk 3, 4: a palette has an entry of an unknown form", damage("unknown-palette")],
    ["chunk 3, 4: it is missing", edit((bytes) => bytes.fill(0, OUTER_SLOT, OUTER_SLOT + 4))],
    ["its length is given as 0", edit((bytes) => bytes.fill(0, 8192))],
    ["ends within its header", edit((bytes) => bytes.subarray(0, 100))],
    ["it is missing", (sky) => rmSync(file(sky))],
    ["EISDIR", (sky) => (rmSync(file(sky)), mkdirSync(file(sky)))],
  ])("is reported once, after retries, until it is mended: %s", async (cause, spoil) => {
    const sky = createSky();
    sky.worlds.sky.set(sky.at(1, -12, 0, 0), "emerald_block");
    sky.save();
    const [good] = await sky.settle();
    const bytes = readFileSync(file(sky));
    spoil(sky);
    sky.worlds.sky.set(sky.at(2, 0, 9, 0), "tnt");
    sky.save();
    expect(await sky.scan()).toMatchObject([{ island: 2, result: "counted" }]);
    const unreadable = { island: 1, result: "unreadable", detail: expect.stringContaining(cause) };
    expect(await sky.settle()).toMatchObject([unreadable]);
    expect(await sky.scan(3_600_000)).toEqual([]);

    sky.restart();
    expect((await sky.settle()).filter(({ island }) => island === 1)).toMatchObject([unreadable]);

    rmSync(file(sky), { recursive: true, force: true });
    writeFileSync(file(sky), bytes);
    expect(await sky.scan()).toEqual([good]);
  });

  test("is not reported if the next try succeeds", async () => {
    const sky = await settledSky();
    sky.worlds.sky.damage(sky.at(1, 0, 0, 0), "misplaced");
    expect(await sky.scan()).toEqual([]);
    sky.worlds.sky.set(sky.at(1, 0, 9, 0), "tnt");
    sky.save();
    expect(await sky.settle()).toMatchObject([{ result: "counted" }]);
  });
});

test("forced scans share a save, wait for it, and are answered even if nothing changed", async () => {
  const sky = await settledSky();
  sky.worlds.sky.set(sky.at(1, 0, 9, 0), "tnt");
  for (const id of [1, 2]) sky.change(id, { scanRequest: 1 });
  expect(await sky.settle()).toEqual([]);
  expect(sky.saves).toHaveLength(1);

  sky.saves.pop()(false);
  expect(await sky.scan()).toEqual([]);
  // The save that is under way began before this request, so it cannot answer it.
  sky.change(2, { scanRequest: 2 });
  sky.save();
  sky.saves.pop()(true);
  const first = { island: 1, scanRequest: 1, counts: { "minecraft:tnt": 1 } };
  expect(await sky.settle()).toMatchObject([first]);
  sky.saves.pop()(true);
  expect(await sky.settle()).toMatchObject([{ island: 2, scanRequest: 2 }]);
  expect(sky.saves).toEqual([]);
});

test("files from before an island was built are not counted", async () => {
  const sky = await settledSky({ islands: 1 });
  // The cell still shows a block of its former island.
  sky.worlds.sky.set(sky.at(2, 0, 9, 0), "diamond_block");
  sky.save();
  sky.worlds.sky.set(sky.at(2, 0, 9, 0), "air");
  sky.build(2);
  sky.build(1, "end");
  expect(await sky.settle()).toEqual([]);
  expect(sky.saves).toHaveLength(1);

  // The End's platform never reaches the disk.
  sky.worlds.sky.save();
  sky.saves.pop()(true);
  const scans = await sky.settle();
  expect(scans.map(({ island, counts, detail }) => [island, counts ?? detail])).toEqual([
    [2, {}],
    [1, "end/r.0.0.mca, chunk 4, 4: it is missing, although something was built there."],
  ]);
});

test("an island that its members have mined away is empty, and needs no save", async () => {
  const sky = await settledSky({ islands: 1 });
  sky.worlds.sky.fill(sky.at(1, -8, -8, -8), sky.at(1, 7, 8, 7), "air");
  sky.save();
  sky.restart();
  expect(await sky.scan()).toMatchObject([{ result: "counted", surface: { palette: [] } }]);
  expect(sky.saves).toEqual([]);

  sky.change(1, { status: "clearing" });
  await sky.scan();
  expect(sky.footprints.state.islands).toEqual({});
});

test("scans that the site missed, or lost in a restore, are sent again", async () => {
  const sky = createSky({ islands: 21 });
  sky.isSiteDown = true;
  await expect(sky.scan()).rejects.toThrow("down");
  sky.isSiteDown = false;
  const [{ savedAt }] = await sky.scan();
  expect(sky.requests.map(({ length }) => length)).toEqual([20, 1]);

  sky.change(1, { savedAt });
  sky.change(2, { savedAt: null });
  expect(await sky.settle()).toMatchObject([{ island: 2 }]);
});
