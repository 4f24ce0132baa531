import { deflateSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { localGameFiles } from "@/bridge/host/game-files";
import { RegionWorld } from "@/simulator";
import { BYTES, rawInt, STRING } from "@/test/raw-nbt";
import {
  chunkNbt,
  compound,
  height,
  list,
  memoryFiles,
  named,
  packed,
  regionBytes,
  section,
  text,
} from "@/test/region-files";
import { temporaryFolder } from "@/test/throwaway-sshd";
import { unpackSurface } from "../world/surface";
import { loadArea } from "./area";
import { MAX_CHUNK_BYTES } from "./compression";
import { countRegionFile } from "./count-file";
import { RegionFault } from "./fault";

const FILE = "r.0.0.mca";
const STONE = [section(0, [named("minecraft:stone")])];
const FIRST_CHUNK = { minX: 0, minZ: 0, maxX: 15, maxZ: 15 };

const fileOf = (chunk) => regionBytes([{ x: 0, z: 0, ...chunk }]);
const holding = (sections, changes) => fileOf({ nbt: chunkNbt(0, 0, sections, changes) });
const load = (file, mustExist = []) =>
  loadArea(memoryFiles({ [FILE]: file }), ".", FIRST_CHUNK, mustExist);
const count = async (contents, name = FILE, afterRead) =>
  Object.fromEntries((await countRegionFile(memoryFiles(contents, afterRead), name)).counts);

test.each([
  ["1.20.5", "gzip"],
  ["1.21.4", "none"],
  ["1.21.11", "lz4"],
  ["26.3", "deflate"],
])("reads what the simulator saves as %s, with %s", async (version, compression) => {
  const folder = temporaryFolder();
  const world = new RegionWorld(folder, { version, compression });
  // These lie in four files.
  world.fill([-3, 60, -3], [2, 65, 2], "stone");
  world.set([-1, 66, 0], "oak_slab[type=double]");
  world.set([-1, 70, 0], "glass");
  world.set([0, -64, -1], "obsidian");
  world.set([0, 319, -1], "beacon");
  world.bloat([-1, 0, -1]);
  world.save();

  const files = localGameFiles(folder);
  const area = await loadArea(files, ".", { minX: -4, minZ: -4, maxX: 19, maxZ: 3 }, []);
  for (const y of [-64, 59, 60, 65, 66, 70, 319])
    for (let x = -4; x <= 3; x++)
      for (let z = -4; z <= 3; z++)
        expect(area.blockAt(x, y, z).name).toBe(world.blockAt([x, y, z]).id);
  expect(area.blockAt(-1, 66, 0).properties.type).toBe("double");
  expect(() => area.blockAt(20, 64, 0)).toThrow("outside the loaded area");
  expect(area.occupied).toHaveLength(10);
  expect(area.occupied[0]).toEqual({ min: { x: -4, y: 48, z: -4 }, max: { x: -1, y: 63, z: -1 } });
  expect(area.missing).toHaveLength(2);
  expect(unpackSurface(area.surface())(-1, 0)).toEqual([
    { block: "minecraft:glass", topY: 70, bottomY: 70 },
    { block: "minecraft:oak_slab", topY: 66, bottomY: 66 },
    { block: "minecraft:stone", topY: 65, bottomY: 60 },
  ]);
  expect(await countRegionFile(files, "r.-1.-1.mca")).toEqual({
    counts: new Map(Object.entries({ "minecraft:stone": 54, "minecraft:air": 24 * 4096 - 54 })),
    full: 1,
    unfinished: 3,
  });
});

test.each([2, 16, 17, 33, 65, 129, 257, 513, 1025, 4096])(
  "unpacks the indices of a palette of %i",
  async (size) => {
    const palette = Array.from({ length: size }, (_, entry) => named(`mod:b${entry}`));
    // The first long starts with zeros and ends with the highest index.
    const indices = Array.from({ length: 4096 }, (_, at) => (at < 4 ? 0 : (at * at) % size));
    indices.fill(size - 1, 4, 16);
    const area = await load(holding([section(-2, palette, indices)]));
    const found = indices.map((_, at) => area.blockAt(at & 15, (at >> 8) - 32, (at >> 4) & 15));
    expect(found.map(({ name }) => name)).toEqual(indices.map((index) => `mod:b${index}`));
  },
);

test("reads the three forms of 26.3, and skips sections that hold only light", async () => {
  const slab = compound({ id: text("oak_slab"), properties: compound({ type: text("top") }) });
  const area = await load(
    holding([
      compound({ Y: height(-5), SkyLight: [BYTES, Buffer.alloc(2048)] }),
      section(0, [text("minecraft:stone"), text("dirt")]),
      section(1, [compound({ "": text("minecraft:sand") }), slab]),
    ]),
  );
  expect([0, 16].flatMap((y) => [area.blockAt(0, y, 0), area.blockAt(1, y, 0)])).toEqual([
    { name: "minecraft:stone", properties: {} },
    { name: "minecraft:dirt", properties: {} },
    { name: "minecraft:sand", properties: {} },
    { name: "minecraft:oak_slab", properties: { type: "top" } },
  ]);
});

test("a block that is only named by a palette is not there", async () => {
  const file = holding([section(0, [named("cave_air"), named("tnt")], Array(4096).fill(0))]);
  expect((await load(file)).occupied).toEqual([]);
  expect(await count({ [FILE]: file })).toEqual({ "minecraft:cave_air": 4096 });
});

test("nothing that a player can put in a chest makes a chunk unreadable", async () => {
  const item = compound({ ["__proto__"]: [STRING, Buffer.of(0xff, 0)] });
  const file = holding(STONE, { block_entities: list([item]) });
  expect(await count({ [FILE]: file })).toEqual({ "minecraft:stone": 4096 });
});

describe("a chunk that cannot be trusted is named, with the cause", () => {
  const good = holding(STONE);
  const edited = (edit) => {
    const file = Buffer.from(good);
    edit(file);
    return file;
  };
  const states = (entries) =>
    holding([compound({ Y: height(0), block_states: compound(entries) })]);
  const withEntry = (entry) => holding([section(0, [entry])]);
  const three = list(["a", "b", "c"].map(named));
  const nested = (depth) => (depth ? list([nested(depth - 1)]) : text(""));
  const lz4 = (token, packedLength, plainLength, body = []) => {
    const lengths = Buffer.from(Uint32Array.of(packedLength, plainLength, 0).buffer);
    const parts = [Buffer.from("LZ4Block"), Buffer.of(token), lengths, Buffer.from(body)];
    return fileOf({ type: 4, bytes: Buffer.concat(parts) });
  };
  const bomb = () => fileOf({ bytes: deflateSync(Buffer.alloc(MAX_CHUNK_BYTES + 1)) });

  test.each([
    ["it is cut short", good.subarray(0, -1)],
    ["the file ends before it", good.subarray(0, 8192)],
    ["its length is given as 0", edited((file) => file.fill(0, 8192))],
    ["its zlib data is damaged", edited((file) => file.fill(0, file.length - 20))],
    ["the header gives it an impossible place", edited((file) => file.writeUInt32BE(0x101))],
    ["the header gives it an impossible place", edited((file) => file.writeUInt32BE(0x200))],
    ["its compression is of the unknown type 9", fileOf({ type: 9, bytes: Buffer.of(1) })],
    [
      'it uses the custom compression "mod:zstd"',
      fileOf({ type: 127, bytes: Buffer.from("\0\x08mod:zstd…") }),
    ],
    ["it is kept in c.0.0.mcc, which is missing", fileOf({ type: 130, bytes: Buffer.of() })],
    ["it is larger than 32 MB", bomb],
    ["it is larger than 32 MB", lz4(0x26, 1, 2 ** 31, [0])],
    ["its LZ4 stream is cut short", lz4(0x16, 9, 9)],
    ["a block of its LZ4 stream fails its checksum", lz4(0x16, 1, 1, [7])],
    ["a block of its LZ4 stream is damaged", lz4(0x26, 5, 10, [0x1f, 7, 1, 0, 200])],
    ["its place holds chunk 1, 0.", fileOf({ nbt: chunkNbt(1, 0, STONE) })],
    [
      "its place holds chunk 32, 0, which belongs in r.1.0.mca",
      fileOf({ nbt: chunkNbt(32, 0, STONE) }),
    ],
    [
      "its data is damaged (More bytes",
      fileOf({ nbt: Buffer.concat([chunkNbt(0, 0, STONE), Buffer.of(0)]) }),
    ],
    ["its data is damaged (The NBT is nested", holding(STONE, { deep: nested(600) })],
    ["it was last saved before Minecraft 1.18", holding(STONE, { Level: compound({}) })],
    ["it lacks xPos, zPos or Status", holding(STONE, { Status: undefined })],
    ["it has no valid list of sections", holding(STONE, { sections: undefined })],
    ["it has no valid list of sections", holding(Array(257).fill(compound({})))],
    ["two of its sections have the same height", holding([...STONE, ...STONE])],
    ["section 127 is outside any world", holding([section(127, [named("stone")])])],
    ["section 0 is of an unknown form", holding([compound({ Y: height(0), Palette: three })])],
    ["section 0 has no valid palette", states({ palette: list([]) })],
    ["a section with a palette of 3 does not have its 256 longs", states({ palette: three })],
    ["a section with a palette of 3 does not", states({ palette: three, data: packed([0], 3) })],
    [
      "a section names a block that is not",
      states({ palette: three, data: packed(Array(4096).fill(3), 3) }),
    ],
    ["a palette has an entry of an unknown form", withEntry(compound({}))],
    ["a palette has an entry of an unknown form", withEntry(rawInt(1))],
    [
      "a palette has an entry of an unknown form",
      withEntry(compound({ id: text("a"), state: text("b") })),
    ],
    ['"stone[a=b]?" is not the name of a block', withEntry(text("stone[a=b]\n"))],
  ])("%s", async (cause, file) => {
    const fault = await load(typeof file === "function" ? file() : file).catch((error) => error);
    expect(fault).toBeInstanceOf(RegionFault);
    expect(fault.message).toContain(`r.0.0.mca, chunk 0, 0: ${cause}`);
  });

  test("so is a file that ends within its header", async () => {
    await expect(load(good.subarray(0, 5000))).rejects.toThrow("ends within its header");
  });
});

test.each([
  ["no file", "missing", undefined],
  ["an empty file", "missing", Buffer.alloc(0)],
  ["a zeroed entry", "missing", Buffer.from(holding(STONE)).fill(0, 0, 4)],
  ["a chunk being generated", "unfinished", holding(STONE, { Status: text("minecraft:light") })],
])("%s is void, unless something was built there", async (_, cause, file) => {
  expect(await load(file)).toMatchObject({ occupied: [], missing: [{ x: 0, z: 0 }] });
  await expect(load(file, [{ x: 15, z: 15 }])).rejects.toThrow(`chunk 0, 0: it is ${cause}`);
});

describe("while the game is writing", () => {
  const filled = (x, name, stamp) => ({
    x,
    z: 0,
    stamp,
    nbt: chunkNbt(x, 0, [section(0, [named(name)])]),
  });

  test("a chunk whose sectors went to another is read from its new place", async () => {
    const contents = { [FILE]: regionBytes([filled(0, "dirt", 1)]) };
    const later = regionBytes([filled(1, "tnt", 2), filled(0, "gold_block", 2)]);
    const counts = await count(contents, FILE, () => (contents[FILE] = later));
    expect(counts).toEqual({ "minecraft:gold_block": 4096 });
  });

  test("a chunk that never rests is given up", async () => {
    let stamp = 0;
    const contents = {};
    const save = () => (contents[FILE] = regionBytes([filled(0, "dirt", ++stamp)]));
    save();
    await expect(count(contents, FILE, save)).rejects.toThrow("it keeps changing");
  });
});

test("a renamed file is placed by its chunks", async () => {
  const outside = { x: -64, z: 32, type: 130, bytes: Buffer.of() };
  const inside = { x: -63, z: 33, nbt: chunkNbt(-63, 33, STONE) };
  const contents = {
    "copy.mca": regionBytes([outside, inside]),
    "alone.mca": regionBytes([outside]),
    "c.-64.32.mcc": deflateSync(chunkNbt(-64, 32, STONE)),
  };
  expect(await count(contents, "copy.mca")).toEqual({ "minecraft:stone": 8192 });
  await expect(count(contents, "alone.mca")).rejects.toThrow("needs its first name");
});
