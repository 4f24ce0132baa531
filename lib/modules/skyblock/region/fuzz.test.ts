import { deflateSync, gzipSync } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import { compress } from "@/simulator/terrain/compression";
import { rawCompounds, rawNbt } from "@/test/raw-nbt";
import {
  chunkNbt,
  compound,
  memoryFiles,
  named,
  regionBytes,
  section,
  text,
} from "@/test/region-files";
import { loadArea } from "./area";
import { RegionFault } from "./fault";

/** Set FUZZ_RUNS for a longer search. */
const SETTINGS = { seed: 1, numRuns: Number(process.env.FUZZ_RUNS ?? 600) };

const slab = compound({ id: text("oak_slab"), properties: compound({ type: text("top") }) });
const SECTIONS = [
  section(-1, [text("stone")]),
  section(0, [compound({ "": text("air") }), slab, named("dirt")]),
];
const nbtAt = (x) => chunkNbt(x, 0, SECTIONS);

/** One chunk for each compression that has a checksum. */
const FILE = regionBytes([
  { x: 0, z: 0, type: 1, bytes: gzipSync(nbtAt(0)) },
  { x: 1, z: 0, type: 2, bytes: deflateSync(nbtAt(1)) },
  { x: 2, z: 0, ...compress(nbtAt(2), "lz4") },
]);

/** The chunks that were read, or undefined after a fault. Any other error fails the test. */
async function read(file, chunks) {
  const area = { minX: 0, minZ: 0, maxX: 16 * chunks - 1, maxZ: 15 };
  const built = Array.from({ length: chunks }, (_, x) => ({ x: 16 * x, z: 0 }));
  try {
    return (await loadArea(memoryFiles({ "r.0.0.mca": file }), ".", area, built)).chunks;
  } catch (error) {
    if (!(error instanceof RegionFault)) throw error;
    expect(error.message).toMatch(/^r\.0\.0\.mca[ -~…]{10,300}$/);
    return undefined;
  }
}

const edgyByte = fc.oneof(fc.nat(255), fc.nat(13), fc.constantFrom(0, 0x7f, 0x80, 0xff));

/** Generates spoilt copies of some bytes. `places` generates the places worth spoiling. */
function spoilt(bytes, places) {
  const edit = fc.oneof(
    { weight: 4, arbitrary: fc.record({ at: places, byte: edgyByte, length: fc.constant(1) }) },
    fc.record({ at: places, byte: edgyByte, length: fc.nat(600) }),
    fc.record({ at: places, from: places, length: fc.nat(600) }),
    fc.record({ cutAt: places }),
  );
  return fc.array(edit, { minLength: 1, maxLength: 3 }).map((edits) =>
    edits.reduce((copy, { at, byte, from, length, cutAt }) => {
      if (cutAt !== undefined) return copy.subarray(0, cutAt);
      if (at >= copy.length) return copy;
      if (from === undefined) return copy.fill(byte, at, Math.min(at + length, copy.length));
      bytes.copy(copy, at, from, from + length);
      return copy;
    }, Buffer.from(bytes)),
  );
}

const between = (min, length) => fc.noBias(fc.integer({ min, max: min + length - 1 }));

test("a spoilt file gives a fault or the very same blocks", async () => {
  const original = await read(FILE, 3);
  expect(original.map(({ sections }) => sections.length)).toEqual([2, 2, 2]);
  const chunks = [2, 3, 4].map((sector) => sector * 4096);
  const places = fc.oneof(
    between(0, 12),
    ...chunks.flatMap((start) => [between(start, 26), between(start, FILE.readInt32BE(start) + 4)]),
    between(0, FILE.length),
  );
  const outcomes = new Set();
  const property = fc.asyncProperty(spoilt(FILE, places), async (file) => {
    const found = await read(file, 3);
    outcomes.add(found ? "same" : "fault");
    if (found) expect(JSON.stringify(found) === JSON.stringify(original)).toBe(true);
  });
  await fc.assert(property, SETTINGS);
  expect(outcomes.size).toBe(2);
});

test("spoilt NBT, which no checksum guards, gives a fault or whole sections", async () => {
  const nbt = nbtAt(0);
  // All but the middle of the long array, where any value is as good as another.
  const places = fc.oneof(between(0, nbt.length - 2048), between(nbt.length - 12, 12));
  const strangers = rawCompounds.map((entries) => [10, entries]);
  const chunks = fc.oneof(
    { weight: 6, arbitrary: spoilt(nbt, places) },
    rawCompounds.map(rawNbt),
    strangers.map((stranger) => chunkNbt(0, 0, [stranger])),
    strangers.map((stranger) => chunkNbt(0, 0, [section(0, [stranger])])),
  );
  const property = fc.asyncProperty(chunks, async (bytes) => {
    const found = await read(regionBytes([{ x: 0, z: 0, type: 3, bytes }]), 1);
    if (!found) return;
    // Neither section may be lost, and so be taken for air.
    expect(found[0].sections).toHaveLength(2);
    for (const { blocks, palette } of found[0].sections)
      expect(blocks.every((entry) => /^[\w.-]+:[\w./-]+$/.test(palette[entry].name))).toBe(true);
  });
  await fc.assert(property, SETTINGS);
});
