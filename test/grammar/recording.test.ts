import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { strToU8, zipSync } from "fflate";
import { expect, onTestFinished, test } from "vitest";
import { Release } from "@/simulator/release";
import { createGame } from "../simulator";
import { loadFunctions } from "../simulator-script";
import { applyOverlays } from "./overlays";
import { readRecords, recordWriter } from "./records";
import { reportFor } from "./reports";
import { samplesOf } from "./samples";
import { watchSimulators } from "./watch";

async function watchedGame(options) {
  const seen = [];
  onTestFinished(watchSimulators((record) => seen.push(record)));
  const commands = () => seen.map(({ command, accepted }) => [command, accepted]);
  return { game: await createGame(options), seen, commands };
}

test("commands are recorded with the simulator's verdict, whoever sends them", async () => {
  const { game, seen, commands } = await watchedGame({ version: "1.21.5" });
  const alice = game.join("Alice");
  await game.run("/give Nobody paper");
  await game.run("give Alice papr");
  const tellraw = 'tellraw Alice {text:"Go",click_event:{action:"run_command",command:"/list"}}';
  await game.run(tellraw);
  alice.click("Go");
  alice.type("Hello");
  alice.type("/trigger");
  expect(commands()).toEqual([
    ["give Nobody paper", true],
    ["give Alice papr", false],
    [tellraw, true],
    ["list", true],
    ["trigger", false],
  ]);
  expect(seen[0].version).toBe("1.21.5");
});

test.each([
  ["paper", "1.21.4", "minecraft:give A paper", ["give A paper"]],
  ["paper", "1.21.4", "give A paper", []],
  [
    "paper",
    "1.21.4",
    "execute run minecraft:execute run minecraft:list",
    ["execute run execute run list"],
  ],
  ["paper", "1.21.4", "execute as @a run eco give A 5", ["execute as @a run list"]],
  ["paper", "1.20.5", "execute as @a run clear @s", ["execute as @a run clear @s"]],
  ["vanilla", "1.21.4", "minecraft:list", ["minecraft:list"]],
  ["fabric", "26.2", "gamerule ig:dm_percent_global 5", []],
])("on %s %s, the vanilla part of `%s` is %j", async (flavour, version, sent, kept) => {
  const { game, seen } = await watchedGame({ flavour, version, essentials: flavour === "paper" });
  await game.run(sent);
  expect(seen.map(({ command }) => command)).toEqual(kept);
});

test("a data pack is recorded each time it is loaded, though it is removed later", async () => {
  const { game, seen } = await watchedGame();
  const folder = path.join(game.dir, "world/datapacks");
  const files = (description) => ({
    "pack.mcmeta": JSON.stringify({ pack: { pack_format: 61, description } }),
  });
  mkdirSync(path.join(folder, "loose"), { recursive: true });
  writeFileSync(path.join(folder, "loose/pack.mcmeta"), files("First")["pack.mcmeta"]);
  await game.run("reload");
  rmSync(path.join(folder, "loose"), { recursive: true });
  const zip = zipSync({ "pack.mcmeta": strToU8(files("Second")["pack.mcmeta"]) });
  writeFileSync(path.join(folder, "zipped.zip"), zip);
  await game.restart();
  rmSync(folder, { recursive: true });
  expect(seen.flatMap((record) => record.files ?? [])).toEqual([files("First"), files("Second")]);
});

test.each([
  ["1.20.5", "base"],
  ["1.21.4", "overlaid"],
])("%s is judged on the %s file of a pack with an overlay", (version, text) => {
  const pack = { pack_format: 41, description: "" };
  const entries = [{ directory: "later", formats: [57, 80] }];
  const meta = { "pack.mcmeta": JSON.stringify({ pack, overlays: { entries } }) };
  const files = { ...meta, "later/data/a": "overlaid", "data/a": "base" };
  const release = new Release(version, "vanilla", false);
  expect(applyOverlays(files, release)).toEqual({ ...meta, "data/a": text });
});

test("records of several writers are read back, without repeats", () => {
  const folder = mkdtempSync(path.join(tmpdir(), "classeur-records-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const [first, second] = ["a.ts", "b.ts"].map((file) => recordWriter(folder, () => file));
  for (const write of [first, first, second]) write({ command: "say a\nb" });
  expect(readRecords(folder).sort((a, b) => a.test.localeCompare(b.test))).toEqual([
    { command: "say a\nb", test: "a.ts" },
    { command: "say a\nb", test: "b.ts" },
  ]);
});

test("sampling keeps the extreme numbers, and whatever differs in any other way", () => {
  const sample = (...commands) =>
    samplesOf(commands.map((command) => ({ command, test: "a.ts" }))).map(({ command }) => command);
  const give = (count) => `give ${crypto.randomUUID()} paper ${count}`;
  const counts = sample(...[5, 6, 2147483648, 7, -1].map(give)).map((one) => one.split(" ")[3]);
  expect(counts).toEqual(["5", "-1", "2147483648"]);
  expect(sample("get #0123456789abcdef a", "get #fedcba9876543210 a")).toHaveLength(1);
  const call = (slot) => `function a:b {name:"${String(slot).repeat(32)}",slot:${slot}}`;
  expect(sample(...[1, 2, 3].map(call))).toEqual([1, 3].map(call));
  const distinct = ["disc_11", "disc_12", "disc_13", "1..2", "3..2", "4..5", "1", "01", "1.5"];
  expect(sample(...distinct.map((word) => `give @s ${word}`))).toHaveLength(distinct.length);
});

test.each([
  ["1.20.5", "1.20.5"],
  ["1.20.6", "1.20.5"],
  ["1.21.6", "1.21.9"],
  ["1.21.10", "1.21.9"],
  ["26.1", "26.3-snapshot-9"],
  ["26.3", "26.3-snapshot-9"],
  ["26.4", undefined],
])("%s is judged by the report of %s", (version, report) => {
  const reports = ["26.3-snapshot-9", "1.21.11", "1.21.9", "1.21.5", "1.20.5"];
  expect(reportFor(version, reports)).toBe(report);
});

test("a macro line is recorded once, as the command that its first call made of it", async () => {
  const { game, commands } = await watchedGame();
  await loadFunctions(game, { greet: ["$say $(word)"] });
  for (const word of ["hello", "again"]) await game.run(`function t:greet {word:"${word}"}`);
  const said = commands().filter(([command]) => command?.startsWith("say"));
  expect(said).toEqual([["say hello", true]]);
});
