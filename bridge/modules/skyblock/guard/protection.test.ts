import { expect, test } from "vitest";
import { bridgeOf, islandOf } from "@/test/skyblock-holdings";
import { createPackGame, FREE, powersOf, RESTRAINED, SKY } from "@/test/skyblock-pack";
import { markOff } from "./mirror";

const OVERWORLD = "minecraft:overworld";
/** Ann's island is in cell 0,0, and Bob's is its western neighbour, across the axis. */
const [ANNS, BOBS] = [
  [72, 65, 72],
  [-88, 65, 72],
];
const [CHEST, FARMLAND] = [
  [74, 65, 72],
  [70, 64, 72],
];
const blockOf = ({ position }) => position.map(Math.floor);
const shownTo = (player) => player.titles.at(-1)?.text;

/** A floor joins the two islands, so that nobody falls by accident. Eve has no island. */
async function setUp(options) {
  const pack = await createPackGame(options);
  const { server, sky } = pack;
  sky.fill([-105, 64, 66], [95, 64, 78], "dirt");
  sky.set(CHEST, "chest");
  sky.set(FARMLAND, "farmland");
  const [ann, bob, eve] = ["Ann", "Bob", "Eve"].map((name) => server.join(name));
  const hold = ({ anns, bobs, ...rest } = {}) =>
    pack.mirror({
      islands: [islandOf(1, 0, 0, [ann.uuid], anns), islandOf(2, -1, 0, [bob.uuid], bobs)],
      ...rest,
    });
  await hold();
  await pack.put(ann, ANNS);
  await pack.put(bob, [72, 65, 73]);
  /** Whether a player who stands there can place a block beside them, and break it again. */
  async function buildsAt(player, [x, y, z], dimension) {
    await pack.put(player, [x, y, z], dimension);
    return player.place([x, y, z - 1]) && player.break([x, y, z - 1]);
  }
  return { ...pack, ann, bob, eve, hold, buildsAt };
}

test.each([
  ["1.20.5", "paper"],
  ["1.21.1", "vanilla"],
  ["1.21.4", "paper"],
  ["1.21.5", "vanilla"],
  ["1.21.9", "vanilla"],
  ["1.21.11", "paper"],
  ["26.2", "paper"],
  ["26.3", "vanilla"],
])("on %s (%s), a visitor can harm nothing that a member can", async (version, flavour) => {
  const { server, ann, bob, put, hold, complaints, connect } = await setUp({ version, flavour });
  const cow = server.summon("cow", SKY, [73.5, 65, 73.5]);
  function tries(player) {
    const { health } = cow;
    player.shoot("arrow", cow);
    server.tick(3);
    return [
      ...[cow.health < health, player.place([71, 65, 71]), player.break([73, 64, 71])],
      ...[player.open(CHEST), player.hit(cow), player.trample(FARMLAND)],
    ];
  }
  expect(tries(bob)).toEqual(Array(6).fill(false));
  expect(tries(ann)).toEqual(Array(6).fill(true));
  expect(ann.hit(bob)).toBe(false);
  expect(bob.chat.map(({ text }) => text).join()).not.toContain("game mode");

  // The rest runs each macro once, so that the grammar check sees it on this version.
  await put(ann, [59, 65, 66]);
  server.tick(10);
  expect(ann.particles).not.toEqual([]);
  await hold({ anns: { banned: [bob.uuid] }, bridges: [bridgeOf(1, 1, 2, "validated")] });
  server.tick(20);
  expect([blockOf(bob), shownTo(bob), powersOf(bob)]).toEqual([BOBS, 'You are "banned"', FREE]);
  await put(bob, [0, 65, 72]);
  await markOff(await connect());
  server.tick(2);
  expect([bob.state.dimension, powersOf(bob), complaints()]).toEqual([OVERWORLD, FREE, []]);
});

test("rights end at the zone's edge, in every realm, and follow the zone as it grows", async () => {
  const { server, ann, bob, eve, hold, put, buildsAt } = await setUp();
  const along = async (player, places, dimension) => {
    const found = [];
    for (const x of places) found.push(await buildsAt(player, [x, 65, 70], dimension));
    return found;
  };
  expect(await along(ann, [57, 58, 85, 86, 0, -88])).toEqual([0, 1, 1, 0, 0, 0].map(Boolean));
  expect(await along(bob, [-103, -102, -75, -74])).toEqual([false, true, true, false]);
  server.blocksIn("classeur:sky_nether").fill([50, 64, 66], [60, 64, 78], "netherrack");
  expect(await along(ann, [57, 58], "classeur:sky_nether")).toEqual([false, true]);
  await put(eve, [400, 65, 400], "classeur:sky_end");
  expect(powersOf(eve)).toEqual(RESTRAINED);

  await put(ann, [86, 65, 70]);
  await hold({ anns: { zoneSide: 38 } });
  expect(powersOf(ann)).toEqual(FREE);
  await hold({ anns: { zoneSide: 38, status: "kept" } });
  expect(powersOf(ann)).toEqual(RESTRAINED);
});

test("a site opens a corridor, and validation makes the deck unbreakable", async () => {
  const { server, sky, ann, bob, eve, hold, put, buildsAt } = await setUp();
  const wide = { zoneSide: 100 };
  await hold({ bobs: wide, bridges: [bridgeOf(1, 2, 1)] });
  const builds = async (player, ...places) => {
    const found = [];
    for (const [x, z] of places) found.push(await buildsAt(player, [x, 65, z]));
    return found;
  };
  expect(await builds(ann, [57, 72], [0, 68], [0, 76], [-32, 72])).toEqual(Array(4).fill(true));
  // Bob's zone starts at -39, and the anchors are at -33 and 16.
  expect([ann.place([-39, 65, 72]), ann.break([-39, 64, 72])]).toEqual([false, false]);
  const cow = server.summon("cow", SKY, [-40.5, 65, 72.5]);
  const { health } = cow;
  ann.shoot("arrow", cow);
  server.tick(10);
  expect(cow.health).toBe(health);
  expect(await builds(ann, [0, 67], [0, 77], [-33, 72])).toEqual([false, false, false]);
  expect(await builds(bob, [16, 72], [17, 72])).toEqual([true, false]);
  expect(await builds(eve, [0, 72])).toEqual([false]);
  await put(ann, [0, 65, 72], "classeur:sky_end");
  expect(powersOf(ann)).toEqual(RESTRAINED);

  await hold({ bobs: wide, bridges: [bridgeOf(1, 2, 1, "validated")] });
  for (const player of [ann, bob])
    for (let x = -45; x <= 28; x++) {
      await put(player, [x, 65, 72]);
      for (const deck of [-33, Math.min(Math.max(x, -33), 16), 16]) player.break([deck, 64, 72]);
    }
  expect(sky.count([-33, 64, 72], [16, 64, 72])).toEqual({ "minecraft:dirt": 50 });
  expect(await builds(ann, [23, 72])).toEqual([true]);
  await put(bob, [-39, 65, 72]);
  server.tick();
  expect(powersOf(bob)).toEqual(["adventure", 4.5, 3]);
});

test("a ban, a closed island and the void send a player home, or else to the spawn", async () => {
  const { server, sky, ann, bob, eve, hold, put } = await setUp();
  await put(bob, [55, 65, 72]);
  await put(eve, ANNS);
  await hold({ anns: { isOpen: false } });
  expect([eve.state.dimension, shownTo(eve), blockOf(ann)]).toEqual([OVERWORLD, "Closed", ANNS]);
  expect([bob.walkTo(57.5, 72.5), bob.walkTo(60.5, 72.5), blockOf(bob)]).toEqual([
    true,
    false,
    BOBS,
  ]);

  // The limit is deep enough for the Nether's void to hurt, since its floor is higher.
  await hold({ rules: { voidY: -80 } });
  server.tick(20);
  // Bob has dug out his arrival, and Ann has built on hers.
  sky.set([-88, 64, 72], "air");
  sky.fill(ANNS, [72, 67, 72], "stone");
  await put(bob, [-88, 65, 60]);
  await put(ann, [72, 65, 60], "classeur:sky_nether");
  await put(eve, [400, 65, 400]);
  server.tick(400);
  expect([ann, bob].map(blockOf)).toEqual([[72, 68, 72], BOBS]);
  expect([ann, bob, eve].map((one) => [one.condition.health, shownTo(one)])).toEqual(
    Array(3).fill([20, "Tombé !"]),
  );
  expect([ann.state.dimension, eve.state.dimension]).toEqual([SKY, OVERWORLD]);
});

test("exempt staff, creative players and spectators are spared", async () => {
  const { server, bob, eve, hold, put } = await setUp();
  await server.run("gamemode creative Bob");
  await hold({ players: [{ uuid: eve.uuid, isExempt: true }], anns: { isOpen: false } });
  await put(eve, ANNS);
  expect([blockOf(eve), powersOf(eve), eve.open(CHEST)]).toEqual([ANNS, FREE, true]);
  expect([bob.state.gameMode, bob.open(CHEST), bob.team]).toEqual(["creative", true, undefined]);
  await server.run("gamemode spectator Bob");
  await hold();
  expect([bob.state.gameMode, powersOf(eve)]).toEqual(["spectator", RESTRAINED]);
});

test("PvP follows the island, spares animals, and leaves the server's teams alone", async () => {
  const { server, ann, bob, eve, hold, put } = await setUp();
  for (const line of ["team add mods", "team join mods Eve"]) await server.run(line);
  await put(eve, [72, 65, 71]);
  expect([ann.hit(bob), bob.hit(ann), eve.hit(ann), eve.team]).toEqual([
    false,
    false,
    false,
    "mods",
  ]);
  await hold({ anns: { isPvp: true } });
  expect([ann.hit(bob), bob.hit(ann), bob.open(CHEST)]).toEqual([true, true, false]);
  const cow = server.summon("cow", SKY, [73.5, 65, 73.5]);
  server.tick();
  expect([bob.hit(cow), ann.hit(cow)]).toEqual([false, true]);
  await hold();
  for (const player of [bob, eve]) await put(player, [0, 64, 0], OVERWORLD);
  expect([ann.team, bob.team, eve.team]).toEqual(["classeur.sky", undefined, "mods"]);
});

test("a border shows only to its owner, can be hidden, and opens at a validated bridge", async () => {
  const { server, ann, bob, hold, put } = await setUp();
  for (const player of [ann, bob]) await put(player, [60, 65, 72]);
  async function wall(held) {
    await hold(held);
    ann.particles.length = 0;
    server.tick(10);
    return ann.particles.map(({ position: [x, , z] }) => `${x} ${z}`);
  }
  const whole = [64, 66, 68, 70, 72, 74, 76, 78, 80].map((z) => `58 ${z}`);
  expect(await wall({ bridges: [bridgeOf(1, 1, 2)] })).toEqual(whole);
  expect(await wall({ bridges: [bridgeOf(1, 1, 2, "validated")] })).toEqual(whole.toSpliced(3, 4));
  expect(await wall({ players: [{ uuid: ann.uuid, hidesBorder: true }] })).toEqual([]);
  expect(await wall({ rules: { capabilities: ["border"] } })).toEqual([]);
  expect(bob.particles).toEqual([]);
});

test("each capability of a plugin turns off its own part", async () => {
  const { bob, hold } = await setUp();
  await hold({ rules: { capabilities: ["pvp"] } });
  expect([bob.team, powersOf(bob)]).toEqual([undefined, RESTRAINED]);
  await hold({ rules: { capabilities: ["protection"] }, anns: { banned: [bob.uuid] } });
  expect([bob.team, powersOf(bob), bob.open(CHEST)]).toEqual(["classeur.sky", FREE, true]);
});

test("with no bridge, protection outlasts a death, a reload, a restart and an operator", async () => {
  const { server, ann, bob, disconnect } = await setUp();
  await server.run(`execute in ${SKY} run spawnpoint Bob 72 65 73`);
  disconnect();
  const upsets = [
    () => (bob.die(), bob.respawn()),
    () => (bob.quit(), server.join("Bob")),
    () => server.run("gamemode survival Bob"),
    () => server.run("reload"),
    () => server.restart().then(() => ["Ann", "Bob"].map((name) => server.join(name))),
  ];
  for (const upset of upsets) {
    await upset();
    server.tick();
    expect([ann, bob].map(({ name }) => powersOf(server.player(name)))).toEqual([FREE, RESTRAINED]);
  }
  await server.run("scoreboard objectives remove classeur.sky.rights");
  server.tick(110);
  expect([ann, bob].map(powersOf)).toEqual([FREE, RESTRAINED]);
  await server.run("data remove storage classeur_sky:mirror live");
  server.tick(10);
  expect([ann, bob].map(powersOf)).toEqual([RESTRAINED, RESTRAINED]);
});

test("each player gets back their own mode and reach, even after an upgrade with no bridge", async () => {
  const pack = await setUp({ version: "1.20.5" });
  const { server, bob, eve, put, hold } = pack;
  await server.run("gamemode adventure Eve");
  await server.run("attribute Eve minecraft:player.block_interaction_range base set 7");
  await hold({ bobs: { members: [bob, eve].map(({ uuid }) => ({ uuid, role: "MEMBER" })) } });
  await put(eve, BOBS);
  expect(powersOf(eve)).toEqual(["survival", 7, 3]);
  await put(eve, [0, 64, 0], OVERWORLD);
  expect([powersOf(eve), eve.tags]).toEqual([["adventure", 7, 3], []]);

  await put(eve, ANNS);
  for (const player of [bob, eve]) player.quit();
  pack.disconnect();
  await server.restart({ version: "1.21.4" });
  await pack.install("1.21.4");
  await markOff(await pack.connect());
  pack.disconnect();
  await server.restart();
  const back = ["Bob", "Eve"].map((name) => server.join(name));
  server.tick(80);
  expect(back.map(powersOf)).toEqual([FREE, ["adventure", 7, 3]]);
  for (const { state, tags, team, effects } of back)
    expect([state.dimension, tags, team, effects]).toEqual([OVERWORLD, [], undefined, {}]);
});
