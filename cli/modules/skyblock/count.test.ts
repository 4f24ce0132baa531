import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { describe, expect, test, vi } from "vitest";
import { program } from "@/cli/command-line/program";
import { OperatorError } from "@/lib/platform/base/operator-error";
import { chunkNbt, named, regionBytes, section, text } from "@/test/region-files";
import { temporaryFolder } from "@/test/throwaway-sshd";
import { printCount } from "./count";

async function printedBy(run) {
  const log = vi.spyOn(console, "log").mockImplementation(() => {});
  await run();
  return log.mock.lastCall[0];
}

const SECTIONS = [section(0, [named("air"), named("stone")]), section(1, [named("stone")])];
const REGION = regionBytes([
  { x: -1, z: 2, nbt: chunkNbt(-1, 2, SECTIONS) },
  { x: -2, z: 2, nbt: chunkNbt(-2, 2, SECTIONS, { Status: text("minecraft:noise") }) },
]);

function saved(bytes) {
  const file = path.join(temporaryFolder(), "r.-1.0.mca");
  writeFileSync(file, bytes);
  return file;
}

test("prints the full chunks' blocks, as JSON or as a table", async () => {
  const words = ["skyblock", "count", saved(REGION), "--json"];
  const json = await printedBy(() => program.parseAsync(words, { from: "user" }));
  expect(JSON.parse(json)).toEqual({ "minecraft:stone": 6144, "minecraft:air": 2048 });
  expect((await printedBy(() => printCount(saved(REGION), {}))).split("\n")).toEqual([
    "6,144  minecraft:stone",
    "2,048  minecraft:air",
    "8,192  blocks in 1 full chunk, leaving out 1 unfinished chunk",
  ]);
});

test.each([
  ["r.-1.0.mca, chunk -2, 2: it is cut short", () => saved(REGION.subarray(0, -1))],
  ["there is no such file", () => path.join(temporaryFolder(), "r.0.0.mca")],
  ["it is a folder", temporaryFolder],
])("refuses with a plain message: %s", async (message, makeFile) => {
  const error = await printCount(makeFile(), { json: true }).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(OperatorError);
  expect(error.message).toContain(message);
});

const SAMPLES = process.env.MINECRAFT_REGIONS;

describe.skipIf(!SAMPLES)("files that the game wrote", () => {
  test("have the counts that other readers found", async () => {
    const names = readdirSync(SAMPLES, { recursive: true }).filter((name) => name.endsWith(".mca"));
    expect(names).not.toEqual([]);
    for (const file of names.map((name) => path.join(SAMPLES, name))) {
      const expected = readFileSync(file.replace(/\.mca$/, ".counts.json"), "utf8");
      const found = await printedBy(() => printCount(file, { json: true }));
      expect(JSON.parse(found), file).toEqual(JSON.parse(expected));
    }
  });
});
