import { readdirSync, rmSync } from "node:fs";
import { expect, test } from "vitest";
import { isAvailable } from "@/lib/modules/skyblock/store/availability";
import { hears, until } from "@/test/bridge";
import { turnOff, turnOn } from "@/test/modules";
import { createSkyLink } from "@/test/skyblock-link";

const SKY = "classeur:sky";

const offset = ([x, y, z], [east, up, south]) => [x + east, y + up, z + south];
const around = (centre, reach) => [-reach, reach].map((by) => offset(centre, [by, by, by]));
const isSaved = (link) => until(() => expect(link.skyJournal().builds).toEqual([]));

async function expectNothingForced({ game, ticksUntil }) {
  for (const dimension of [SKY, `${SKY}_nether`, `${SKY}_end`])
    await ticksUntil(async () =>
      expect(await game.run(`execute in ${dimension} run forceload query`)).toContain("No force"),
    );
}

test(
  "a player's story, through crashes of the game and the bridge",
  { tags: ["slow"] },
  async () => {
    const link = await createSkyLink({
      ...{ isFresh: true, skyblock: "nether: true\ncreation_wait_minutes: 0" },
      game: { version: "1.21.11", flavour: "paper" },
    });
    const { world, game } = link;
    const sky = game.blocksIn(SKY);
    const rejoin = async () => {
      await link.ready();
      const player = game.join("Ann");
      await until(() => expect(link.running().online.has(player.uuid)).toBe(true));
      return player;
    };

    // The bridge is killed in the middle of the tree.
    let ann = await link.join("Ann");
    await world.act(ann.uuid, "chooseFaction", { faction: "scarlet" });
    const releaseSaves = link.holdSaves();
    const killed = new Promise((resolve) =>
      game.faults.once({ after: () => resolve(link.kill()) }, /oak_leaves/),
    );
    ann.moveTo(20.5, 64, -7.5);
    const { island } = await world.act(ann.uuid, "createIsland");
    await killed;
    await link.start();
    await until(() => expect(ann.state.dimension).toBe(SKY));
    const centre = await link.centreOf(island);
    const chest = offset(centre, [0, 1, 3]);
    const whole = sky.count(...around(centre, 8));
    expect(whole).toMatchObject({ "minecraft:oak_log": 6, "minecraft:chest": 1 });
    expect(ann.position).toEqual(offset(centre, [0.5, 1, 0.5]));
    await expectNothingForced(link);

    // The game crashes before any save. Nobody can have kept anything, so the chest comes back too.
    const contents = sky.itemsAt(chest);
    expect(JSON.stringify(contents)).toContain("lava_bucket");
    await game.crash();
    expect(game.blocksIn(SKY).count(...around(centre, 8))).toEqual({});
    await game.start();
    await until(() => expect(game.blocksIn(SKY).itemsAt(chest)).toEqual(contents));
    expect(game.blocksIn(SKY).count(...around(centre, 8))).toEqual(whole);
    releaseSaves();
    await isSaved(link);

    ann = await rejoin();
    ann.moveTo(20.5, 64, -7.5);
    await link.travel(ann, "goHome");
    await link.travel(ann, "goHome", { realm: "nether" });
    expect([ann.state.dimension, ann.position]).toEqual([
      `${SKY}_nether`,
      offset(centre, [0.5, 1, 0.5]),
    ]);
    await world.setIsland(island, { anchors: "wanted" });
    await until(async () => expect((await world.island(island)).anchors).toBe("placed"));
    expect(game.blocksIn(SKY).blockAt(offset(centre, [-56, 0, 0])).id).toContain("reinforced");

    // The game crashes in the middle of the clearing, with Ann in the cell.
    game.faults.once("crash", /fill .* minecraft:air/);
    await world.act(ann.uuid, "deleteIsland", { island, confirmation: "Ann" });
    await link.ticksUntil(() => expect(game.faults.pending).toBe(0));
    await until(() => expect(link.running().game).toBeUndefined());
    await game.start();
    ann = await rejoin();
    await link.ticksUntil(() => expect(link.sky().state.islands.size).toBe(0));
    expect(ann.state.dimension).toBe("minecraft:overworld");
    for (const dimension of [SKY, `${SKY}_nether`])
      expect(game.blocksIn(dimension).count(...around(centre, 56))).toEqual({});
    await expectNothingForced(link);

    // Her second island has the same cell, and no chest.
    ann.moveTo(20.5, 64, -7.5);
    const second = await link.travel(ann, "createIsland");
    expect(await link.centreOf(second.island)).toEqual(centre);
    expect(game.blocksIn(SKY).count(...around(centre, 8))).toEqual({
      ...whole,
      "minecraft:chest": undefined,
    });

    await turnOff(world, "skyblock");
    await until(() => expect(link.skyJournal()).toMatchObject({ hasHosted: false }));
    expect([ann.state.dimension, ann.position]).toEqual(["minecraft:overworld", [20.5, 64, -7.5]]);
    ann.die();
    ann.respawn();
    expect(ann.state.dimension).toBe("minecraft:overworld");
    expect(link.logged.filter((line) => line.includes("Trouble"))).toEqual([]);
  },
);

test("trips are made once, fail aloud, and lead back to where they began", async () => {
  const link = await createSkyLink();
  const { world, game, api } = link;
  const teleports = () => game.received.filter((command) => command.includes(" tp @s")).length;
  const releaseSaves = link.holdSaves();
  const { player: ann, island, centre } = await link.settle("Ann");
  const chestOpeners = () => link.skyJournal().builds[0].playerFiles;
  expect(Object.keys(chestOpeners())).toEqual([ann.uuid]);
  const arrival = offset(centre, [0.5, 1, 0.5]);
  const bob = await link.join("Bob");
  bob.travel("minecraft:the_end");
  bob.moveTo(5.25, 70, -3);
  await game.run("execute in minecraft:overworld run spawnpoint Bob 9 70 9");
  await world.act(ann.uuid, "invitePlayer", { player: bob.uuid });
  await world.act(bob.uuid, "acceptInvitation", { island, faction: "azure" });

  // The site misses the report, so its state goes on asking for the trip.
  await until(() => expect(link.sky().state.trips).toEqual([]));
  api.failOnce("drop-request", /skyblock\/reports/);
  await link.travel(bob, "goHome");
  expect([bob.position, teleports()]).toEqual([arrival, 2]);
  // Bob too may now hold the chest's items, so no crash can bring them back.
  expect(chestOpeners()).toBeNull();
  releaseSaves();
  bob.die();
  await link.travel(bob, "goHome", {}, "failed");
  await hears(bob, "death screen");
  bob.respawn();
  expect(bob.state.dimension).toBe(SKY);

  game.faults.once("drop-reply", / tp @s/);
  await link.travel(bob, "goHome", {}, "failed");
  expect(teleports()).toBe(3);
  await until(() => expect(link.running().online.has(bob.uuid)).toBe(true));
  game.quirks.cancelsTeleports = true;
  await link.travel(bob, "leaveSky", {}, "failed");
  await hears(bob, "could not teleport you");
  game.quirks.cancelsTeleports = false;
  await link.travel(bob, "leaveSky");
  expect([bob.state.dimension, bob.position]).toEqual(["minecraft:the_end", [5.25, 70, -3]]);
  bob.moveTo(100, 70, 100);
  await link.travel(bob, "leaveSky");
  expect(bob.position).toEqual([100, 70, 100]);

  await world.act(ann.uuid, "kickMember", { player: bob.uuid });
  await until(() => expect(link.skyJournal().origins[bob.uuid].spawn).toBeUndefined());
  expect(await game.run("data get entity Bob SpawnX")).toMatch(/: 9$/);
});

test("only the host gets the pack, and a module that is off leaves the game alone", async () => {
  const link = await createSkyLink();
  const { world, game, api } = link;
  const other = await link.addServer("other");
  await other.logs("SkyBlock does not run on this server");
  expect(readdirSync(`${other.game.dir}/world/datapacks`)).toEqual([]);

  await game.run('datapack disable "file/classeur_sky.zip"');
  await link.logs('Run /datapack enable "file/classeur_sky.zip"');
  await until(async () => expect(await isAvailable(world.db)).toBe(false));

  await other.stop();
  await turnOff(world, "skyblock");
  await until(() => expect(link.skyJournal().hasHosted).toBe(false));
  await link.stop();
  const [before, calls] = [game.received.length, []];
  api.fault = (path) => void calls.push(path);
  await link.start();
  await until(() =>
    expect(calls.filter((path) => path.includes("profile")).length).toBeGreaterThan(1),
  );
  await link.polled();
  const sent = [...calls, ...game.received.slice(before)];
  expect(sent.filter((one) => /sky|forceload|save-all/.test(one))).toEqual([]);

  await link.stop();
  await turnOn(world, "skyblock");
  const { port, password } = game.rcon;
  await link.start({
    ...{ serverDir: undefined, stateDir: game.dir, rconHost: "127.0.0.1", rconPort: String(port) },
    env: { CLASSEUR_RCON_PASSWORD: password },
  });
  await link.logs("SkyBlock is unavailable. The bridge cannot reach the server's files.");
});

test("a site that has forgotten an island builds beside it", { tags: ["slow"] }, async () => {
  const link = await createSkyLink();
  const { world, game } = link;
  game.blocksIn(SKY).set([20, 200, -140], "diamond_block");
  game.save();
  const { island: first, player: ann, centre } = await link.settle("Ann");
  expect(await world.island(first)).toMatchObject({ status: "kept" });
  expect(game.blocksIn(SKY).count(...around(centre, 8))).toEqual({});
  expect(game.blocksIn(SKY).blockAt([20, 200, -140]).id).toBe("minecraft:diamond_block");
  await link.logs("Island 1 cannot be built. Its cell already has blocks");

  // The other way round: the world goes back to before her island, which starts again.
  const arrival = ann.position;
  await isSaved(link);
  await game.stop();
  for (const lost of ["dimensions", "data/command_storage_classeur_sky.dat"])
    rmSync(`${game.dir}/world/${lost}`, { recursive: true });
  await game.start();
  await link.ready();
  await link.travel(game.join("Ann"), "goHome");
  const blocks = game.blocksIn(SKY).count(...around(arrival.map(Math.floor), 8));
  expect([blocks["minecraft:oak_log"], blocks["minecraft:chest"]]).toEqual([6, undefined]);

  // An empty server may be paused, so a deletion waits for a player.
  game.player("Ann").quit();
  await until(() => expect(link.running().online.size).toBe(0));
  const before = game.received.length;
  const { island } = await world.act(ann.uuid, "deleteIsland", { island: 2, confirmation: "Ann" });
  await until(() => expect(link.sky().state.islands.get(island).status).toBe("clearing"));
  for (let times = 0; times < 3; times++) await link.polled();
  expect(game.received.slice(before).filter((one) => one.includes("forceload add"))).toEqual([]);
  game.join("Ann");
  await link.ticksUntil(() => expect(link.sky().state.islands.has(island)).toBe(false));
});
