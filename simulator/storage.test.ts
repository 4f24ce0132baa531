import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { deserialize, serialize } from "node:v8";
import { gunzipSync } from "node:zlib";
import { expect, test, vi } from "vitest";
import { createGame } from "@/test/simulator";
import { expectReplies } from "@/test/simulator-script";
import { readNbt } from "./binary/read";
import { Release } from "./release";
import { plain } from "./syntax/nbt";

const STORAGE = "data/command_storage_t.dat";
const SAVING = "Saving the game (this may take a moment!)";

function fileOf(game, name) {
  const file = `${game.dir}/world/${name}`;
  if (!existsSync(file)) return undefined;
  return plain(readNbt(gunzipSync(readFileSync(file)), new Release("26.3", "vanilla", false)));
}

test("`data` edits as the game does, and folds what is long or deep", async () => {
  const game = await createGame();
  await expectReplies(
    game,
    `data modify storage t:s a set value {n:9007199254740993L} → Modified storage t:s
    data modify storage t:s a.n set value 9007199254740992L → Modified storage t:s
    data modify storage t:s a set from storage t:s a → Nothing changed. The specified properties already have these values
    data modify storage t:s l append value 1 → Modified storage t:s
    data modify storage t:s l prepend value "a" → Nothing changed. The specified properties already have these values
    data modify storage t:s l insert 0 value 2 → Modified storage t:s
    data remove storage t:s a{n:9007199254740992L} → Modified storage t:s
    data get storage t:s → Storage t:s has the following contents: {l: [2, 1]}`,
  );
  await game.run(`data modify storage t:s l set value [${Array(129).fill(1)}]`);
  expect(await game.run("data get storage t:s l")).toMatch(/: \[(1, ){128}<\.\.\.>\]$/);
  await game.run(`data modify storage t:s l set value ${"{a:".repeat(65)}1${"}".repeat(65)}`);
  expect(await game.run("data get storage t:s l")).toMatch(/: (\{a: ){64}\{<\.\.\.>\}{65}$/);
});

test.each([
  ["1.20.5", 3837, STORAGE, "playerdata"],
  ["26.1", 4786, "data/t/command_storage.dat", "players/data"],
])("%s saves the game's own files, stamped %i", async (version, DataVersion, storage, players) => {
  const game = await createGame({ version });
  const alice = game.join("Alice");
  alice.obtainStack('{id:"wheat",count:3}', 9);
  alice.obtainStack('{id:"egg"}', 0);
  alice.pickUp(0);
  await game.run("tag Alice add paid");
  await game.run("data modify storage t:s a set value 1");
  expect([fileOf(game, storage), fileOf(game, "level.dat").Data.DataVersion]).toEqual([
    undefined,
    DataVersion,
  ]);
  expect(await game.run("save-all flush")).toBe(`${SAVING}Saved the game`);
  expect(fileOf(game, storage)).toEqual({ DataVersion, data: { contents: { s: { a: 1 } } } });
  const Inventory = [{ Slot: 9, id: "minecraft:wheat", count: 3 }];
  expect(fileOf(game, `${players}/${alice.uuid}.dat`)).toMatchObject({
    DataVersion,
    Inventory,
    Tags: ["paid"],
  });
});

/** Changes each part of the world. The function returned tells which changes a crash has left. */
async function changeEverything(game) {
  game.join("Alice").obtain("egg");
  await game.run("scoreboard objectives add o dummy");
  await game.run("scoreboard players set a o 1");
  await game.run("data modify storage t:s a set value 1");
  await game.run('setblock 0 100 0 barrel{Items:[{Slot:0b,id:"egg"}]}');
  return async (keep) => {
    await game.crash({ keep });
    await game.start();
    const { players, containers } = game.census();
    const storage = (await game.run("execute if data storage t:s a")).includes("passed");
    const kept = {
      players: players.size,
      scoreboard: game.score("a", "o"),
      storage,
      chunks: containers.size,
    };
    return Object.keys(kept).filter((part) => kept[part]);
  };
}

test.each(["players", "scoreboard", "storage", "chunks"])(
  "a crash can keep only the %s",
  async (part) => {
    const crash = await changeEverything(await createGame());
    expect(await crash([part])).toEqual([part]);
  },
);

test("a save can fail aloud, in silence, for one player, or by coming late", async () => {
  const game = await createGame();
  const crash = await changeEverything(game);
  game.player("Alice").failSaves();
  for (const how of ["refused", "silent", "late"]) game.failSaves(1, how);
  await expectReplies(
    game,
    `save-all flush → ${SAVING}Unable to save the game (is there enough disk space?)
    save-all flush → ${SAVING}Saved the game`,
  );
  expect(fileOf(game, "data/scoreboard.dat")).toBeUndefined();
  await game.run("save-all flush");
  expect([game.saveCount, fileOf(game, STORAGE)]).toEqual([3, undefined]);
  await vi.waitFor(() => expect(fileOf(game, STORAGE)).toBeDefined());
  expect(await crash()).toEqual(["scoreboard", "storage", "chunks"]);
});

test.each([
  ["vanilla", "save-on", 5999, []],
  ["vanilla", "save-on", 6000, ["players", "scoreboard", "storage", "chunks"]],
  ["vanilla", "save-off", 6000, ["players"]],
  ["paper", "save-on", 6000, ["scoreboard", "storage", "chunks"]],
  ["paper", "save-off", 6100, ["players"]],
])("%s with %s has saved, after %i ticks, %j", async (flavour, command, ticks, expected) => {
  const game = await createGame({ flavour });
  game.tick(100);
  const crash = await changeEverything(game);
  await game.run(command);
  game.tick(ticks - 100);
  expect(await crash()).toEqual(expected);
});

test.each([
  [{ version: "1.21.2" }, 1199],
  [{ version: "1.21.1" }, 2000],
  [{ flavour: "paper" }, 2000],
])("an empty server with %j runs %i ticks of 2,000", async (options, ticks) => {
  const game = await createGame(options);
  game.tick(2000);
  expect(await game.run("time query gametime")).toBe(`The time is ${24_000 + ticks}`);
});

test("command storage is still found where the simulator once kept it", async () => {
  const game = await createGame();
  await game.stop();
  const file = `${game.dir}/world/level.bin`;
  const storage = new Map([["t:s", new Map([["a", { type: "L", value: 5 }]])]]);
  writeFileSync(file, serialize({ ...deserialize(readFileSync(file)), storage }));
  await game.start();
  await game.restart();
  expect(await game.run("data get storage t:s a")).toMatch(/: 5L$/);
});
