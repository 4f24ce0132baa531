import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { createGame } from "@/test/simulator";

const OLD = { pack: { description: "", pack_format: 48 } };

function addPack(game, files, metadata = OLD) {
  const folder = path.join(game.dir, "world/datapacks/test");
  for (const [name, content] of Object.entries({ "pack.mcmeta": metadata, ...files })) {
    mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    const text = typeof content === "string" ? content : JSON.stringify(content);
    writeFileSync(path.join(folder, name), text);
  }
  return folder;
}

const logOf = (game) => readFileSync(`${game.dir}/logs/latest.log`, "utf8");

test("functions run at load, at each tick and on schedule, past their failures, in silence", async () => {
  const game = await createGame();
  const operator = game.join("Alice", { op: true });
  addPack(game, {
    "data/minecraft/tags/function/load.json": { values: ["t:load"] },
    "data/minecraft/tags/function/tick.json": { values: ["t:tick"] },
    "data/t/function/load.mcfunction":
      "scoreboard objectives add n dummy\nschedule function t:late 1s",
    "data/t/function/tick.mcfunction": "# Hi\nclear Nobody\nscoreboard players add ticks n 1",
    "data/t/function/late.mcfunction": "scoreboard players add late n 1\nreturn 7\nsay never",
  });
  expect(await game.run("function t:late")).toBe("Unknown function t:late");
  expect(await game.run("reload")).toBe("Reloading!");
  operator.chat.length = 0;
  expect(game.functionCommandsDuring(() => game.tick(19))).toBe(2 + 19 * 2);
  expect([game.score("ticks", "n"), game.score("late", "n")]).toEqual([19, undefined]);
  game.tick(30);
  expect(game.score("late", "n")).toBe(1);
  expect(await game.run("function t:late")).toBe(
    "Running function t:lateFunction t:late returned 7",
  );
  expect(await game.run("execute if function t:none run list")).toBe("");
  expect(operator.chat).toEqual([]);
});

test("a disabled pack stays so, and a deleted one stays in memory until a reload", async () => {
  const game = await createGame();
  const folder = addPack(game, { "data/t/function/f.mcfunction": "return 1" });
  const answers = async () => (await game.run("function t:f")).includes("returned");
  await game.restart();
  expect(await answers()).toBe(true);
  await game.run('datapack disable "file/test"');
  await game.run("reload");
  await game.restart();
  expect(await game.run("datapack list available")).toContain("[file/test (world)]");
  expect(await answers()).toBe(false);
  await game.run('datapack enable "file/test"');
  rmSync(folder, { recursive: true });
  expect(await answers()).toBe(true);
  await game.run("reload");
  expect(await answers()).toBe(false);
});

test.each([
  ["1.20.6", "function", "return 1", OLD, ""],
  ["1.21", "functions", "return 1", OLD, ""],
  ["1.21", "function", "return 1\nretrun 2", OLD, "Failed to load function t:f"],
  [
    "1.21.8",
    "function",
    "return 1",
    { pack: { description: "", min_format: 88, max_format: 88 } },
    "No key pack_format",
  ],
  [
    "1.21.9",
    "function",
    "return 1",
    { pack: { description: "", pack_format: 88 } },
    "missing mandatory fields",
  ],
])("%s does not load %s/ with %j and %j", async (version, folder, text, metadata, logged) => {
  const game = await createGame({ version });
  addPack(game, { [`data/t/${folder}/f.mcfunction`]: text }, metadata);
  await game.run("reload");
  expect(await game.run("function t:f")).toBe("Unknown function t:f");
  expect(logOf(game)).toContain(logged);
});

test.each([
  ["1.21.11", { type: "yeti" }, "Reloading!"],
  ["26.2", { type: "pig" }, "Reloading!"],
  ["26.3", { entity_type: "pig" }, "Reloading!Reload failed; keeping old data"],
])("%s refuses an advancement about %j", async (version, entity, reply) => {
  const game = await createGame({ version });
  const criteria = { a: { trigger: "player_killed_entity", conditions: { entity } } };
  addPack(game, { "data/t/advancement/a.json": { criteria } });
  expect(await game.run("reload")).toBe(reply);
  expect(logOf(game)).toContain("Failed to load advancement t:a");
});

test("an advancement that is not revoked is earned once, and only a fatal blow is a statistic", async () => {
  const game = await createGame();
  const criteria = { a: { trigger: "player_killed_entity" } };
  addPack(game, {
    "data/t/advancement/a.json": { criteria, rewards: { function: "t:f" } },
    "data/t/function/f.mcfunction": "scoreboard players add @s earned 1",
  });
  const objectives = {
    earned: "dummy",
    all: "totalKillCount",
    pigs: "minecraft.killed:minecraft.pig",
  };
  for (const entry of Object.entries(objectives))
    await game.run(`scoreboard objectives add ${entry.join(" ")}`);
  await game.run("reload");
  const alice = game.join("Alice");
  alice.kill("pig", 2, { cause: "lava" });
  alice.kill("pig");
  expect(Object.keys(objectives).map((name) => game.score("Alice", name))).toEqual([1, 3, 1]);
});

test("a second of ticks takes a dead player's body away", async () => {
  const game = await createGame();
  const alice = game.join("Alice");
  alice.die({ ticksAgo: 0 });
  game.tick(19);
  expect(await game.run(`execute if entity ${alice.uuid}`)).toContain("Test passed");
  game.tick();
  expect(await game.run(`execute if entity ${alice.uuid}`)).toBe("Test failed");
});
