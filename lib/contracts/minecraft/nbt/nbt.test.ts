import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import { always, hostile } from "@/test/properties";
import { COMPOUND, LIST, rawCompounds, rawInt, rawNbt, STRING } from "@/test/raw-nbt";
import { gunzipNbt, readNbt, readNbtFile, verbatim, writeNbt, writeNbtFile } from "./binary";
import { compoundAt, compoundsIn, intAt } from "./fields";
import { readSnbt } from "./snbt";
import { byte, float, int, short } from "./tags";

const forAll = (...parts) => fc.assert(fc.asyncProperty(...parts), { seed: 1, numRuns: 300 });
const hex = (text) => Buffer.from(text.replaceAll(" ", ""), "hex");
const nested = (depth) => hex(`0a0000 ${"0a0000".repeat(depth - 1)} ${"00".repeat(depth)}`);

test("any compound goes into a file and comes out with every byte", async () => {
  await forAll(rawCompounds, rawCompounds, async (first, second) => {
    const [a, b] = [rawNbt(first), rawNbt(second)];
    const twice = verbatim(a);
    const written = { list: [twice, verbatim(b)], again: twice, version: int(7) };
    const file = await gunzipNbt(await writeNbtFile(written));
    const expected = rawNbt([
      ["list", [LIST, [COMPOUND, [first, second]]]],
      ["again", [COMPOUND, first]],
      ["version", rawInt(7)],
    ]);
    expect(file.equals(expected)).toBe(true);
    expect([compoundAt(file, "list", 1), intAt(file, "version")]).toEqual([b, 7]);
    expect([...compoundsIn(file, "list").values()]).toEqual([a, b]);
    expect(Object.keys(await readNbt(a)).sort()).toEqual(first.map(([name]) => name).sort());
  });
});

test("damaged bytes are read, or refused with a reason", async () => {
  await forAll(rawCompounds, fc.nat(), fc.nat(255), async (entries, at, value) => {
    const bytes = rawNbt(entries);
    await expect(readNbt(bytes.subarray(0, at % bytes.length))).rejects.toThrow("cut short");
    bytes[at % bytes.length] = value;
    await readNbt(bytes).catch((error) => expect(error.name).toBe("NbtError"));
  });
});

test.each([
  ['"__proto__"', rawNbt([["__proto__", [COMPOUND, [["id", rawInt(1)]]]]])],
  ["byte order mark", rawNbt([["\ufeffid", rawInt(1)]])],
  ["same name twice", rawNbt([1, 2].map((value) => ["a", rawInt(value)]))],
  ["modified UTF-8", rawNbt([["a", [STRING, Buffer.from("😀")]]])],
  ["modified UTF-8", rawNbt([["a", [STRING, Buffer.of(0)]]])],
  ["modified UTF-8", rawNbt([[hex("c1a1"), rawInt(1)]])],
  ["cut short", hex("0a0000 0b0000 7fffffff 00")],
  ["cut short", hex("0a0000 090000 0a 7fffffff 00")],
  ["negative length", hex("0a0000 070000 fffffff9 00")],
  ["have no type", hex("0a0000 090000 00 7fffffff 00")],
  ["unknown type 13", hex("0a0000 0d0000 00")],
  ["start with a compound", hex("090000 00 00000000")],
  ["bytes follow", hex("0a0000 00 00")],
  ["512 levels", nested(100_000)],
])("what nbtify would misread is refused: %s", async (cause, bytes) => {
  await expect(readNbt(bytes)).rejects.toThrow(cause);
});

test("the limits are exact, and hold for what a small file unpacks to", async () => {
  const faultOf = (reading) => reading.then(() => "none").catch(({ fault }) => fault);
  const bytes = nested(5);
  const faults = [
    readNbt(bytes, { maxDepth: 5, maxBytes: bytes.length }),
    readNbt(nested(512)),
    readNbt(bytes, { maxDepth: 4 }),
    readNbt(bytes, { maxBytes: bytes.length - 1 }),
    readNbtFile(gzipSync(Buffer.alloc(2 ** 20)), { maxBytes: 1000 }),
    readNbtFile(gzipSync(bytes).subarray(0, -9)),
    writeNbt({ text: "é".repeat(40_000) }),
  ].map(faultOf);
  expect((await Promise.all(faults)).join(" ")).toBe(
    "none none too_deep too_large too_large malformed malformed",
  );
});

test("a compound that cannot be decoded does not spoil the one beside it", () => {
  const good = [["a", rawInt(1)]];
  const file = rawNbt([
    ["bad", [COMPOUND, [["__proto__", rawInt(1)]]]],
    ["good", [COMPOUND, good]],
  ]);
  expect(compoundAt(file, "good")).toEqual(rawNbt(good));
  expect(compoundAt(file, "good", "a")).toBeUndefined();
});

test("SNBT is read as the game prints it, from 1.20.5 to 26.3", async () => {
  const printed = String.raw`{a: [B; -1B], b: [L; 9007199254740993L], c: [1.0E-5d, 2.5d], 1E5: 0.1f,
    "d e": 'say "\\n" \x00\n', mixed: [1, "b", {c: 1b}, {"": 2s}], lists: [[], [1s]]} and more`;
  const expected = {
    ...{ a: Int8Array.of(-1), b: BigInt64Array.of(2n ** 53n + 1n), c: [1e-5, 2.5] },
    ...{ "1E5": float(0.1), "d e": 'say "\\n" \0\n' },
    mixed: [{ "": int(1) }, { "": "b" }, { c: byte(1) }, { "": { "": short(2) } }],
    lists: [[], [short(1)]],
  };
  expect(await writeNbt(readSnbt(printed))).toEqual(await writeNbt(expected));
});

test("SNBT that is folded, cut short or endless is refused", () => {
  for (const text of ["{a: [1, <...>]}", "{a: 1", "[1]", "{__proto__: {}}", "{a:".repeat(9999)])
    expect(() => readSnbt(text), text.slice(0, 20)).toThrow(/SNBT/);
  always(hostile([..."{}[]:,\"'\\ a1", "I;", "{a:"], 500), (text) => {
    try {
      readSnbt(text);
    } catch (error) {
      expect(error.name).toBe("NbtError");
    }
  });
});
