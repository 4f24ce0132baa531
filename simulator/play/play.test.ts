import { expect, test } from "vitest";
import { createGame } from "@/test/simulator";
import { expectReplies, loadFunctions, writeInWorld } from "@/test/simulator-script";

const IN = "execute in t:sky run";
const CHEST = [2, 65, 0];
const MODIFIER = "c1a55e42-5c1b-4a0c-8e4c-000000000001";

/** Ann and Bob stand side by side on a platform over the void. */
async function onPlatform(options) {
  const game = await createGame({ dimensions: { "t:sky": "overworld" }, ...options });
  const sky = game.blocksIn("t:sky");
  sky.fill([-4, 64, -4], [8, 64, 4], "dirt");
  sky.set(CHEST, 'chest{Items:[{Slot:0b,id:"egg",count:1}]}');
  const [ann, bob] = [game.join("Ann"), game.join("Bob")];
  await game.run(`${IN} tp Ann 0 65 0`);
  await game.run(`${IN} tp Bob 0 65 2`);
  return { game, sky, ann, bob };
}

test("adventure mode stops building, and only a loss of reach stops the rest", async () => {
  const { game, ann } = await onPlatform();
  const cow = game.summon("cow", "t:sky", [0.5, 65, -1.5]);
  const tries = (client) => [
    ann.place([1, 65, 1], "stone", client) && ann.break([1, 65, 1], client),
    ann.open(CHEST, client),
    ann.hit(cow, client),
  ];
  expect([...tries(), ann.break([6, 64, 0]), ann.place([1, 67, 1])]).toEqual([
    true,
    true,
    true,
    false,
    false,
  ]);
  await game.run("gamemode adventure Ann");
  expect(tries()).toEqual([false, true, true]);
  for (const reach of ["block", "entity"])
    await game.run(`attribute Ann minecraft:${reach}_interaction_range base set 0`);
  expect(tries()).toEqual([false, false, false]);
  expect(tries({ isModified: true })).toEqual([false, false, true]);
  expect(ann.chat.at(-1).text).toBe("Your game mode has been updated to Adventure Mode");
});

test.each([
  [{ version: "1.20.5" }, "player.", `${MODIFIER} name`, 4.5],
  [{ version: "1.21.1" }, "player.", "t:half", 2],
  [{ version: "26.3" }, "", "t:half", 2],
  [{ version: "1.21.4", flavour: "paper" }, "", "t:half", 1],
])("on %j, reach outlives a relog, and a death only in part", async (options, prefix, id, left) => {
  const { game, ann } = await onPlatform(options);
  const reach = `attribute Ann minecraft:${prefix}block_interaction_range`;
  await game.run(`${reach} base set 2`);
  await game.run(`${reach} modifier add ${id} -0.5 add_multiplied_total`);
  expect(await game.run(`${reach} modifier add ${id} 1 add_value`)).toContain("already present");
  ann.quit();
  game.join("Ann");
  expect(await game.run(`${reach} get`)).toBe(
    "Value of attribute Block Interaction Range for entity Ann is 1.0",
  );
  await game.run("kill Ann");
  ann.respawn();
  expect(ann.attribute("block_interaction_range")).toBe(left);
});

test("a teleport does not make the game forget a fall, but slow falling does", async () => {
  const { game, ann, bob } = await onPlatform();
  expect([ann.walkTo(0.5, -7), bob.walkTo(0.5, 7)]).toEqual([true, true]);
  game.tick(30);
  await game.run("effect give Bob slow_falling 3 0 true");
  await game.run(`${IN} tp @a 0 65 0`);
  game.tick(60);
  expect([ann.condition.health, bob.condition.health, bob.effects]).toEqual([0, 20, {}]);
  bob.walkTo(0.5, 7);
  game.tick(200);
  expect(bob.condition.health).toBe(0);
});

test("a player climbs one block but not two, and respawns elsewhere if walled in", async () => {
  const { game, sky, ann } = await onPlatform();
  sky.fill([5, 65, 0], [5, 66, 0], "stone");
  expect([ann.walkTo(7.5, 0.5), ann.position]).toEqual([false, [4.75, 65, 0.5]]);
  await game.run(`${IN} spawnpoint Ann 5 66 0`);
  ann.die();
  ann.respawn();
  expect(ann.state.dimension).toBe("minecraft:overworld");
});

test("slow falling keeps a jump from trampling", async () => {
  const { game, sky, ann, bob } = await onPlatform({ version: "26.3" });
  sky.set([0, 64, 0], "farmland");
  await game.run("effect give Bob slow_falling");
  expect([bob.trample([0, 64, 0]), ann.trample([0, 64, 0])]).toEqual([false, true]);
});

test("a team stops blows and arrows, and a tick's function sees an arrow before it flies", async () => {
  const { game, ann, bob } = await onPlatform();
  for (const line of ["team add t", "team modify t friendlyFire false", "team join t @a"])
    await game.run(line);
  ann.shoot("arrow", bob);
  game.tick();
  expect([ann.hit(bob), bob.condition.health]).toEqual([false, 20]);
  await game.run("team leave Ann");
  writeInWorld(
    game,
    "datapacks/test/data/minecraft/tags/function/tick.json",
    '{"values":["t:tick"]}',
  );
  await loadFunctions(game, {
    tick: ["execute as @e[type=#arrows] if function t:is_bobs run kill @s"],
    is_bobs: ["execute on origin if entity @s[name=Bob] run return 1"],
  });
  ann.shoot("arrow", bob);
  bob.shoot("arrow", ann);
  game.tick();
  expect([ann.condition.health, bob.condition.health]).toEqual([20, 14]);
});

test("a volume takes in whatever overlaps it, in one dimension, if it is loaded", async () => {
  const { game } = await onPlatform();
  const inCell = "@e[type=!player,x=0,y=0,z=0,dx=999,dy=99,dz=15]";
  const places = [
    [-0.2, 65, 0],
    [-0.5, 65, 0],
    [900, 65, 0],
  ];
  const cows = places.map((position) => game.summon("cow", "t:sky", position));
  const other = game.summon("cow", "overworld", [1, 65, 1]);
  await game.run(`${IN} summon chest_minecart 3 65 3 {Items:[{Slot:0b,id:"egg",count:1}]}`);
  await expectReplies(
    game,
    `${IN} kill ${inCell} → Killed 2 entities
    ${IN} kill ${inCell} → Killed Item`,
  );
  await game.restart();
  expect([...cows, other].map(({ exists }) => exists)).toEqual([false, true, true, true]);
});

test("a particle goes to its viewers nearby, and a heightmap needs a loaded chunk", async () => {
  const { game, ann, bob } = await onPlatform();
  await expectReplies(
    game,
    `execute as Ann at @s align xz run particle end_rod ~ ~1 ~2 0 0.8 0 0 2 normal @s → Displaying particle minecraft:end_rod
    ${IN} particle end_rod 40 65 0 → The particle was not visible for anybody
    execute in t:sky positioned 2 0 0 positioned over motion_blocking run tp Bob ~ ~ ~ → Teleported Bob to 2.500000, 66.000000, 0.500000
    execute in t:sky positioned 20 0 0 positioned over motion_blocking run tp Bob ~ ~ ~ → Teleported Bob to 20.500000, -64.000000, 0.500000
    execute in t:sky positioned 900 0 0 positioned over motion_blocking run list → That position is not loaded`,
  );
  const seen = { id: "minecraft:end_rod", position: [0, 66, 2], count: 2 };
  expect([ann.particles, bob.particles]).toEqual([[seen], []]);
});

test("every pack's tick runs, and each stops at the limit of commands", async () => {
  const game = await createGame();
  await game.run("scoreboard objectives add n dummy");
  await game.run("gamerule maxCommandChainLength 10");
  for (const name of ["a", "b"]) {
    const tag = JSON.stringify({ values: [`t:${name}`] });
    writeInWorld(game, `datapacks/${name}/data/minecraft/tags/function/tick.json`, tag);
    const lines = [`scoreboard players add ${name} n 1`, `function t:${name}`];
    await loadFunctions(game, { [name]: lines }, name);
  }
  expect(game.longestChainDuring(() => game.tick())).toBe(10);
  expect([game.score("a", "n"), game.score("b", "n")]).toEqual([5, 5]);
});

test("a command that changes nothing fails, as in the game", async () => {
  const { game, ann } = await onPlatform();
  ann.mount(game.summon("pig", "t:sky", [1.5, 65, 0.5]));
  await expectReplies(
    game,
    `execute as Ann on vehicle run tag @s add ridden → Added tag 'ridden' to Pig
    tag @e list → The 3 entities have 1 total tags: ridden
    ride Ann dismount → Ann stopped riding Pig
    ride Ann dismount → Ann is not riding any vehicle
    effect give Ann speed 9 1 → Applied effect Speed to Ann
    effect give Ann speed 99 0 → Unable to apply this effect (target is either immune to effects, or has something stronger)
    effect clear Ann luck → Target doesn't have the requested effect
    effect clear @a → Removed every effect from 2 targets
    attribute Ann luck modifier remove t:a → Attribute Luck for entity Ann has no modifier t:a
    attribute Ann gravity base reset → Base value for attribute Gravity for entity Ann reset to default 0.08
    team add t → Created team [t]
    team modify t seeFriendlyInvisibles true → Nothing changed. That team can already see invisible teammates
    schedule clear t:a → No schedules with id t:a
    gamerule commandModificationBlockLimit 1 → Gamerule commandModificationBlockLimit is now set to: 1
    fill 0 70 0 0 71 0 stone → Too many blocks in the specified area (maximum 1, specified 2)`,
  );
});
