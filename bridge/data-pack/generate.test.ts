import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { createGame } from "@/test/simulator";
import { detectGame } from "../game/game";
import { heldItem, writeItem } from "../game/items";
import { Rcon } from "../game/rcon";
import { USED } from "../game/scoreboard";
import { localGameFiles } from "../host/game-files";
import { eraOf, probeVersion } from "./eras";
import { generateDataPack } from "./generate";
import { loadedStamp } from "./in-game";
import { loadDataPack, writeDataPack } from "./install";

const VERSIONS = ["1.20.5", "1.21.1", "1.21.4", "1.21.5", "1.21.9", "1.21.11", "26.2", "26.3"];
const FACTS = { mobs: ["pig", "cow"], marksSpawners: true };
const WITHDRAWAL = "0b0e7c1e-3d52-4c6b-9f0a-6a1d2c3b4e5f";

const complaints = (server) =>
  readFileSync(`${server.dir}/logs/latest.log`, "utf8").match(/.*\/(WARN|ERROR)].*/g) ?? [];

async function connect(server) {
  const rcon = new Rcon(server.rcon, 30_000);
  onTestFinished(() => void rcon.close("the test is over"));
  await rcon.logIn();
  return detectGame(rcon);
}

/** A server with the data pack, where Alice holds some usable pack items. */
async function setUp(version, flavour = "paper") {
  const server = await createGame({ version, flavour, essentials: flavour === "paper" });
  const [game, files] = [await connect(server), localGameFiles(server.dir)];
  const dataPack = generateDataPack(version, FACTS);
  await writeDataPack(game, files, dataPack);
  expect(await loadDataPack(game, files, dataPack, true)).toBe(true);
  const alice = server.join("Alice");
  const give = (isUsable, amount) => {
    const making = { withdrawal: WITHDRAWAL, dialect: game.dialect, isUsable, fits: () => true };
    return game.run(`give Alice ${writeItem({ name: "Pack", lore: [] }, making)} ${amount}`);
  };
  await give(true, 3);
  await game.run(`scoreboard objectives add ${USED} trigger`);
  /** The hand that the data pack has reported since the last call, or 0. */
  async function reported() {
    const hand = server.score("Alice", USED) ?? 0;
    await game.run(`scoreboard players set Alice ${USED} 0`);
    return hand;
  }
  return { server, game, alice, give, reported };
}

test.each([...VERSIONS, "1.20.6", "1.21", "1.21.2", "1.21.8", "26.1.2"])(
  "on %s, the data pack loads, reports a use and counts kills",
  async (version) => {
    const { server, game, alice, reported } = await setUp(version);
    expect(complaints(server)).toEqual([]);
    expect(eraOf(await probeVersion(game))).toBe(eraOf(version));

    alice.use();
    expect(await reported()).toBe(1);
    alice.swapHands();
    alice.use();
    expect(await reported()).toBe(2);
    expect(await heldItem(game, alice.uuid, "off")).toEqual({ withdrawal: WITHDRAWAL, amount: 3 });
    expect(await heldItem(game, alice.uuid)).toBeUndefined();

    alice.kill("pig", 1);
    alice.kill("pig", 2, { fromSpawner: true });
    alice.kill("pig", 3, { cause: "drown" });
    alice.kill("pig", 4, { cause: "cactus", fromSpawner: true });
    alice.kill("pig", 5, { by: "wolf", fromSpawner: true });
    alice.kill("cow", 6, { cause: "drown" });
    const counters = ["spawner", "indirect", "indirect_spawner"];
    expect(counters.map((one) => server.score("Alice", `classeur.${one}.pig`))).toEqual([2, 7, 4]);
  },
);

test.each(["1.20.5", "26.3"])(
  "on %s, a press is reported once and eats nothing",
  async (version) => {
    const { server, alice, give, reported } = await setUp(version, "vanilla");
    alice.pressUse();
    server.tick();
    expect(await reported()).toBe(1);
    server.tick(20 * 60);
    expect(await reported()).toBe(0);
    expect(alice.held.count).toBe(3);

    // The main hand empties while the button is down, and the game turns to the other hand.
    alice.swapHands();
    server.tick(4);
    expect(await reported()).toBe(0);
    alice.pressUse(false);
    server.tick(5);

    // A card in the main hand cannot be used, so the pack in the other hand is.
    await give(false, 1);
    alice.use();
    expect(await reported()).toBe(2);
  },
);

test("other food is eaten, and opens nothing", async () => {
  const { game, alice, reported } = await setUp("1.21.4");
  await game.run("item replace entity Alice weapon.mainhand with paper[consumable={}] 2");
  alice.use(32);
  expect([alice.held.count, await reported()]).toEqual([1, 0]);
});

test.each(["1.20.5", "1.21.1", "1.21.2"])(
  "on %s, a fox cannot eat a pack item",
  async (version) => {
    const { server, game, alice } = await setUp(version);
    alice.drop(0, 1);
    const packCarried = server.addFox();
    await game.run("give Alice paper[food={nutrition:1,saturation:1f}]");
    alice.drop(1);
    const foodCarried = server.addFox();
    server.tick(1000);
    expect(foodCarried()).toBeUndefined();
    expect(packCarried()?.data.classeur.withdrawal).toBe(WITHDRAWAL);
  },
);

test.each([
  ["1.21.1", 12],
  ["1.21.2", 0],
])("on %s, an idle minute runs %i commands", async (version, commands) => {
  const { server } = await setUp(version);
  expect(server.functionCommandsDuring(() => server.tick(20 * 60 - 1))).toBe(commands);
});

test.each([
  ["1.20.6", "1.21"],
  ["1.21.1", "26.3"],
  ["26.2", "26.3"],
  ["26.3", "26.2"],
  ["26.3", "26.4"],
  ["1.21.9", "1.21.8"],
])("the data pack of %s is empty on %s, which still starts", async (from, to) => {
  const { server } = await setUp(from);
  await server.restart({ version: to });
  expect(await loadedStamp(await connect(server))).toBeNull();
});

test("outside their overlay, the files of 26.2 would keep 26.3 from starting", async () => {
  const server = await createGame({ version: "26.2" });
  for (const [name, text] of generateDataPack("26.2", FACTS).files) {
    const file = path.join(server.dir, "world/datapacks/bare", name.replace(/^this_version/, ""));
    mkdirSync(path.dirname(file), { recursive: true });
    writeFileSync(file, text);
  }
  await server.restart();
  await expect(server.restart({ version: "26.3" })).rejects.toThrow("Failed to load datapacks");
});

test("a mob is named only as an optional member of a tag, since its mod may be removed", () => {
  const { files } = generateDataPack("26.3", { ...FACTS, mobs: ["some_mod:yeti"] });
  const naming = [...files].filter(([, text]) => text.includes("some_mod:yeti"));
  expect(naming.map(([name, text]) => [name, JSON.parse(text)])).toEqual([
    [
      "this_version/data/classeur/tags/entity_type/mob/some_mod/yeti.json",
      { values: [{ id: "some_mod:yeti", required: false }] },
    ],
  ]);
});

test("the stamp changes with the files, and with nothing else", () => {
  const stampOf = (facts, version = "1.21.4") =>
    generateDataPack(version, { ...FACTS, ...facts }).stamp;
  expect(stampOf({ mobs: ["cow", "pig"] }, "1.21.8")).toBe(stampOf({}));
  const others = [stampOf({ mobs: [] }), stampOf({ marksSpawners: false }), stampOf({}, "1.21.9")];
  expect(others).not.toContain(stampOf({}));
  expect(generateDataPack("26.4", FACTS)).toBeUndefined();
});
