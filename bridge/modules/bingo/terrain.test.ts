// @module-tag slow
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { claimCommand } from "@/lib/modules/bingo/console-commands";
import { readGameMatch } from "@/lib/modules/bingo/game-view";
import { SHORE } from "@/simulator/commands/terrain";
import { stageBingo } from "@/test/bingo-game";
import { hears, until } from "@/test/bridge";
import { turnOff, turnOn } from "@/test/modules";
import { drawCentres } from "./choose-centre";

const away = ({ position: [x, , z] }, centre) => Math.hypot(x - centre.x, z - centre.z);
const whereIs = (player) => [player.state.dimension, ...player.position];

function respawns(player) {
  player.die();
  player.respawn();
  return whereIs(player);
}

async function stageTerrain({ request, ...options } = {}) {
  const builtIn = ["fresh_terrain"];
  const staged = await stageBingo({ ...options, request: { builtIn, ...request } });
  const { game, saved } = staged;
  return {
    ...staged,
    /** Waits until the round's nine chunks are kept loaded, and no others. */
    prepared: (round = 1) =>
      until(async () => {
        const { plot } = saved();
        const chunks = await game.run("forceload query");
        expect([plot.round, chunks.slice(0, 2)]).toEqual([round, "9 "]);
        expect(chunks).toContain(`[${plot.x >> 4}, ${plot.z >> 4}]`);
        return plot;
      }),
    released: () =>
      until(async () => {
        expect(await game.run("forceload query")).toContain("No force loaded chunks");
        expect(saved().plot.isForced).toBe(false);
      }),
    arrives: (player, centre) =>
      until(() => {
        expect(away(player, centre)).toBeLessThan(32);
        expect(player.state.dimension).toBe("minecraft:overworld");
        expect(game.score(player.name, "classeur.bingo.placed")).toBeGreaterThan(0);
      }),
  };
}

test.each([
  { version: "1.20.5", flavour: "paper", essentials: true },
  { version: "1.21.5", flavour: "fabric" },
  { version: "26.3", flavour: "vanilla" },
])("on $flavour $version, each round has new terrain, and players get home", async (kind) => {
  const staged = await stageTerrain({ game: kind, request: { rounds: 2 } });
  const { game, bingo, ann, amy, bob, prepared, released, arrives, saved } = staged;
  await game.run("execute in the_nether run spawnpoint Ann 7 40 -9");
  await game.run("spawnpoint Amy -300 70 20");
  ann.travel("the_end");
  ann.moveTo(100.25, 49, -0.5);
  const first = await prepared();
  expect(away(bob, first)).toBeGreaterThan(9000);
  await staged.start();
  for (const player of [ann, amy, bob]) await arrives(player, first);
  ann.moveTo(first.x + 900, 12, first.z);
  await staged.looked();
  expect(away(ann, first)).toBe(900);
  respawns(ann);
  expect(away(ann, first)).toBeLessThan(32);

  await bingo.order("end_round");
  const second = await prepared(2);
  expect(away(bob, second)).toBeGreaterThan(3900);
  await bingo.order("next_round");
  for (const player of [ann, amy, bob]) await arrives(player, second);

  await bingo.order("end");
  await released();
  await until(() => expect(saved().homes).toEqual({}));
  expect(whereIs(ann)).toEqual(["minecraft:the_end", 100.25, 49, -0.5]);
  expect([ann, amy, bob].map(respawns)).toEqual([
    ["minecraft:the_nether", 7, 40, -9],
    ["minecraft:overworld", -300, 70, 20],
    ["minecraft:overworld", 0, 64, 0],
  ]);
});

test("players who are dead, offline or in a bed are not left behind", async () => {
  const staged = await stageTerrain();
  const { game, bingo, ann, amy, bob, prepared, arrives, saved, looked } = staged;
  await game.run("spawnpoint Ann 5 70 5");
  ann.moveTo(40, -50, 40);
  ann.die();
  amy.moveTo(1, 80, 1);
  bob.moveTo(2, 90, 2);
  const centre = await prepared();
  await staged.start();
  await looked();
  ann.respawn();
  await arrives(ann, centre);

  await game.run(`spawnpoint Bob ${centre.x + 500} 64 ${centre.z}`);
  respawns(bob);
  await arrives(bob, centre);
  await bingo.join(bob.uuid, null);
  await until(() => expect(bob.position).toEqual([2, 90, 2]));

  amy.quit();
  ann.die();
  await bingo.order("end");
  await staged.released();
  expect(Object.keys(saved().homes).sort()).toEqual([ann.uuid, amy.uuid].sort());
  ann.respawn();
  const back = game.join("Amy");
  await until(() => expect(saved().homes).toEqual({}));
  // Ann is not sent back to the place where she died.
  expect([ann.position, back.position]).toEqual([
    [5, 70, 5],
    [1, 80, 1],
  ]);
});

test("a player whose own world is gone is sent to the world's spawn", async () => {
  const { bingo, bob, start, prepared, arrives, saved } = await stageTerrain();
  const dimension = "minecraft:mining";
  Object.assign(bob.character.data, { dimension, spawn: { dimension, position: [5, 70, 5] } });
  await start();
  await arrives(bob, await prepared());
  await bingo.order("end");
  await until(() => expect(saved().homes).toEqual({}));
  expect([whereIs(bob), respawns(bob)]).toEqual(Array(2).fill(["minecraft:overworld", 0, 64, 0]));
});

test("crashes and restarts keep the centre, and leave no chunk loaded", async () => {
  const staged = await stageTerrain();
  const { link, game, bingo, prepared, released, arrives, saved } = staged;
  const crash = () => game.crash().then(() => game.start());
  staged.bob.moveTo(3, 70, 3);
  const centre = await prepared();
  game.save();
  await staged.start();
  await crash();
  let bob = game.join("Bob");
  await arrives(bob, centre);

  bob.moveTo(centre.x, 30, centre.z + 400);
  await link.kill();
  await link.start();
  await staged.looked();
  expect(away(bob, centre)).toBe(400);

  await turnOff(link.world, "bingo");
  await released();
  expect(bob.position).toEqual([3, 70, 3]);
  await turnOn(link.world, "bingo");
  await arrives(bob, centre);

  game.save();
  await link.kill();
  await bingo.order("cancel");
  await link.start();
  await released();
  await until(() => expect(saved().homes[bob.uuid]).toBeUndefined());
  await link.kill();
  await crash();
  bob = game.join("Bob");
  await released();
  expect([bob.position, saved().centres.length]).toEqual([[3, 70, 3], 1]);
});

test("a match that is cancelled in its lobby releases its terrain", async () => {
  const { bingo, prepared, released } = await stageTerrain();
  await prepared();
  await bingo.order("cancel");
  await released();
});

test("terrain that never loads delays the round, but does not stop it", async () => {
  const { game, bob, start, prepared, arrives, scores } = await stageTerrain();
  const centre = await prepared();
  const stuck = { reply: () => "Test failed" };
  game.faults.always((command) => (command.includes("if loaded") ? stuck : undefined));
  await start();
  await hears(bob, "The terrain is loading.");
  await arrives(bob, centre);
  bob.obtain("apple");
  await scores(0, 2);
});

test.each([true, false])(
  "a hook's teleport has the last word (terrain: %s)",
  async (hasTerrain) => {
    const { game, bob, start, looked } = await stageBingo({
      file: { hooks: { round_start: ["tp %players% 50.5 70 50.5"] } },
      bridge: { allowCommand: ["tp"] },
      request: { builtIn: hasTerrain ? ["fresh_terrain"] : [] },
    });
    await start();
    await looked();
    expect(bob.position).toEqual([50.5, 70, 50.5]);
    expect(game.received.some((sent) => /forceload|spawnpoint/.test(sent))).toBe(hasTerrain);
  },
);

/** A gzipped NBT file with two doubles, written byte by byte. */
function centreFile(section, fields) {
  const tag = (type, name) => [type, 0, name.length, ...Buffer.from(name)];
  const doubles = Object.entries(fields).flatMap(([name, value]) => [
    ...tag(6, name),
    ...new Uint8Array(Float64Array.of(value).buffer).reverse(),
  ]);
  return gzipSync(Buffer.from([...tag(10, ""), ...tag(10, section), ...doubles, 0, 0]));
}

const borderAt =
  (file, bytes, width = 6000) =>
  async (game) => {
    await game.run(`worldborder set ${width}`);
    mkdirSync(dirname(`${game.dir}/world/${file}`), { recursive: true });
    writeFileSync(`${game.dir}/world/${file}`, bytes);
  };

const RECENT = centreFile("data", { center_x: 50_000, center_z: -7000 });

test.each([
  ["level.dat", centreFile("Data", { BorderCenterX: 50_000, BorderCenterZ: -7000 })],
  ["data/world_border.dat", RECENT],
  ["dimensions/minecraft/overworld/data/minecraft/world_border.dat", RECENT],
])("the centre is inside the border that %s describes", async (file, bytes) => {
  const { x, z } = await (await stageTerrain({ prepare: borderAt(file, bytes) })).prepared();
  expect(Math.max(Math.abs(x - 50_000), Math.abs(z + 7000))).toBeLessThan(2520);
});

test("a centre in an ocean is passed over", async () => {
  const prepare = (game) => {
    const reply = () => {
      const [x, z] = /positioned (\S+) 64 (\S+)/.exec(game.received.findLast(isSearch)).slice(1);
      return `The nearest #minecraft:is_ocean (minecraft:ocean) is at [${x}, 64, ${z}] (0 blocks away)`;
    };
    for (let time = 0; time < 3; time++) game.faults.once({ reply }, /locate biome/);
  };
  const isSearch = (sent) => sent.includes("locate biome");
  const { game, prepared } = await stageTerrain({ prepare });
  const { x, z } = await prepared();
  expect(game.faults.pending).toBe(0);
  expect(game.received.filter(isSearch).slice(0, 3).join()).not.toContain(`${x} 64 ${z}`);
});

test("in a world that is all ocean, the round is played at sea", async () => {
  const file = centreFile("data", { center_x: SHORE - 10_000, center_z: 0 });
  const staged = await stageTerrain({ prepare: borderAt("data/world_border.dat", file) });
  const centre = await staged.prepared();
  await staged.start();
  await staged.arrives(staged.bob, centre);
  expect(centre.x).toBeLessThan(SHORE);
});

test.each([
  ["no room inside the border", borderAt("data/world_border.dat", RECENT, 800)],
  ["a border whose centre cannot be read", (game) => game.run("worldborder set 6000")],
])("with %s, the admin is told and the round goes on", async (_, prepare) => {
  const { bob, start, scores, warns } = await stageTerrain({ prepare });
  await warns("no untouched terrain");
  await start();
  bob.obtain("apple");
  await scores(0, 2);
  expect(bob.position).toEqual([0, 64, 0]);
});

test("each round obeys the border as it is at the start, not as it was beforehand", async () => {
  const prepare = borderAt("data/world_border.dat", RECENT, 800);
  const staged = await stageTerrain({ prepare, request: { rounds: 2 } });
  const { game, bingo, bob, prepared } = staged;
  await staged.warns("no untouched terrain");
  await game.run("worldborder set 400000");
  await staged.start();
  await staged.arrives(bob, await prepared());

  await bingo.order("end_round");
  await prepared(2);
  await game.run("worldborder set 6000");
  await bingo.order("next_round");
  await until(() => expect(away(bob, { x: 50_000, z: -7000 })).toBeLessThan(3600));
  await staged.arrives(bob, await prepared(2));
});

test("centres keep their distance from each other, until the world is full", () => {
  const [border, used] = [{ x: 1000, z: 0, radius: 4500 }, []];
  for (let next; ([next] = drawCentres(border, used)) && next;) used.push(next);
  expect(used.length).toBeGreaterThan(3);
  for (const [index, { x, z }] of used.entries()) {
    expect(Math.max(Math.abs(x - 1000), Math.abs(z))).toBeLessThan(4016);
    for (const other of [border, ...used.slice(0, index)])
      expect(Math.hypot(x - other.x, z - other.z)).toBeGreaterThanOrEqual(2000);
  }
});

test("a server that is still in the lobby is not given the round's start commands", async () => {
  const { link, bingo } = await stageBingo({ file: { hooks: { round_start: ["say Go"] } } });
  const { world } = link;
  await link.stop();
  await bingo.order("start");
  const { match } = await readGameMatch(world, world.server, {});
  const claim = async (round) => {
    const asked = { claim: crypto.randomUUID(), staged: { match: match.id, round } };
    return (await claimCommand(world, world.server, asked)).command?.text;
  };
  expect([await claim(0), await claim(1)]).toEqual([undefined, "say Go"]);
});
