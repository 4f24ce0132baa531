import { existsSync, mkdtempSync, readFileSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { inflateSync } from "node:zlib";
import { read } from "nbtify";
import { expect, onTestFinished, test } from "vitest";
import { RegionWorld } from "..";
import { compressLz4 } from "./lz4";

function createWorld(options) {
  const folder = mkdtempSync(path.join(tmpdir(), "classeur-regions-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return new RegionWorld(folder, options);
}

/** What `r.0.0.mca` says of a chunk of its first row. */
function entryOf({ folder }, x) {
  const file = readFileSync(path.join(folder, "r.0.0.mca"));
  const sector = file.readUIntBE(x * 4, 3);
  const stored = file.subarray(sector * 4096);
  const bytes = stored.subarray(5, 4 + stored.readInt32BE());
  return { sector, stamp: file.readUInt32BE(4096 + x * 4), type: stored[4], bytes };
}

const chunkOf = async (world, x) => (await read(inflateSync(entryOf(world, x).bytes))).data;
const blocksOf = ({ sections }, y) => sections.find(({ Y }) => Number(Y) === y).block_states;

test("a library reads the palettes of each version, and indices that never span two longs", async () => {
  const [old, recent] = [createWorld(), createWorld({ version: "26.3" })];
  for (const world of [old, recent]) {
    for (let x = 0; x < 16; x++) world.set([x, 64, 0], `water[level=${x}]`);
    world.set([0, -64, 0], "stone");
    world.save();
  }
  const [before, after] = [await chunkOf(old, 0), await chunkOf(recent, 0)];
  const { data, palette } = blocksOf(before, 4);
  const firstTwelve = [...Array(12).keys()].reduce(
    (all, n) => all | (BigInt(n) << BigInt(5 * n)),
    0n,
  );
  expect([data.length, data[0], data[1] & 31n]).toEqual([342, firstTwelve, 12n]);
  expect(palette[0]).toEqual({ Name: "minecraft:water", Properties: { level: "0" } });
  expect(blocksOf(after, 4).palette.slice(0, 2)).toEqual([
    { "": "minecraft:water" },
    { id: "minecraft:water", properties: { level: "1" } },
  ]);
  expect([...blocksOf(after, -4).palette]).toEqual(["minecraft:stone", "minecraft:air"]);
  expect(blocksOf(after, 5).data).toBeUndefined();
  expect((await chunkOf(old, 1)).Status).not.toBe("minecraft:full");
});

test("a save moves only the chunks that changed, and the next one reuses their sectors", () => {
  let seconds = 1000;
  const world = createWorld({ now: () => seconds * 1000 });
  world.fill([0, 64, 0], [31, 64, 0], "dirt");
  world.save();
  const first = entryOf(world, 0).sector;
  seconds = 2000;
  world.set([0, 65, 0], "stone");
  expect([world.save(), world.save()]).toEqual([1, 0]);
  expect([entryOf(world, 0).stamp, entryOf(world, 1).stamp]).toEqual([2000, 1000]);
  expect(statSync(path.join(world.folder, "r.0.0.mca")).size % 4096).not.toBe(0);
  world.set([16, 65, 0], "stone");
  world.save();
  expect(entryOf(world, 1).sector).toBe(first);
});

test.each([
  ["gzip", 1],
  ["deflate", 2],
  ["none", 3],
  ["lz4", 4],
])(
  "with %s, blocks come back from the disk, even from a file of their own",
  (compression, type) => {
    const world = createWorld({ compression });
    world.fill([-2, 60, 0], [17, 64, 1], "oak_slab[type=double]");
    world.set([0, 65, 0], 'chest{Items:[{Slot:0b,id:"egg",count:3}]}');
    world.bloat([16, 0, 0]);
    world.unload();
    expect([entryOf(world, 0).type, entryOf(world, 1).type]).toEqual([type, type + 128]);
    expect(world.count([-9, 60, -9], [30, 64, 9])).toEqual({ "minecraft:oak_slab": 200 });
    expect(world.blockAt([17, 60, 1]).properties.type).toBe("double");
    expect(world.itemsAt([0, 65, 0])).toEqual({ "minecraft:egg": 3 });
    world.touch([16, 0, 0]);
    world.save();
    expect(existsSync(path.join(world.folder, "c.1.0.mcc"))).toBe(false);
  },
);

test("an LZ4 stream ends with an empty block, and leaves raw what it cannot shorten", () => {
  const stream = compressLz4(Buffer.from("abc"));
  expect(stream.toString("latin1", 0, 17)).toBe("LZ4Block\x16\x03\0\0\0\x03\0\0\0");
  expect(stream.toString("latin1", 21)).toBe(`abcLZ4Block\x16${"\0".repeat(12)}`);
});

test.each(["torn", "cut", "unknown-compression"])(
  "a chunk that is %s is healed by its next write, and lost if it is read first",
  (damage) => {
    const world = createWorld();
    world.fill([15, 64, 0], [16, 64, 0], "stone");
    world.save();
    world.damage([15, 0, 0], damage);
    world.touch([15, 0, 0]);
    world.save();
    world.damage([16, 0, 0], damage);
    world.unload();
    expect(world.blockAt([16, 64, 0]).id).toBe("minecraft:air");
    expect(world.blockAt([15, 64, 0]).id).toBe("minecraft:stone");
  },
);
