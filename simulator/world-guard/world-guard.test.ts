import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { createGame } from "@/test/simulator";
import { expectReplies } from "@/test/simulator-script";

const WORLD = "world_t_sky";
const CHEST = [2, 65, 0];

/** Ann is a member of the region `isle`, which covers the platform east of x = 0. Bob is not. */
async function onIsle() {
  const dimensions = { "t:sky": "overworld" };
  const game = await createGame({ flavour: "paper", worldGuard: true, dimensions });
  const sky = game.blocksIn("t:sky");
  sky.fill([-4, 64, -4], [4, 64, 4], "dirt");
  sky.set(CHEST, "chest");
  const [ann, bob] = [game.join("Ann"), game.join("Bob")];
  await game.run("execute in t:sky run tp @a 0 65 0");
  async function rg(line) {
    const reply = await game.run(`rg ${line} -w ${WORLD}`);
    await game.worldGuard.settled();
    return reply;
  }
  for (const line of [`//world ${WORLD}`, "//pos1 0,0,-9", "//pos2 9,99,9"]) await game.run(line);
  await rg("define isle");
  await rg("addmember isle Ann");
  const file = path.join(game.dir, "plugins/WorldGuard/worlds", WORLD, "regions.yml");
  return { game, ann, bob, rg, file };
}

test("what runs on another thread has no reply, and is not done when the next command comes", async () => {
  const { game } = await onIsle();
  game.worldGuard.isStalled = true;
  await expectReplies(game, "rg define other →");
  expect(await game.run("rg addmember other Ann")).toContain("No region could be found");
  expect(await game.run("rg flag isle pvp deny")).toContain("pvp set on 'isle' to 'DENY'");
  expect(await game.run("rg info isle -w nowhere")).toContain("No world by that exact name");
  game.worldGuard.isStalled = false;
  await game.worldGuard.settled();
  expect(Object.keys(game.worldGuard.regionsIn("t:sky"))).toEqual(["isle", "other"]);
});

test("membership, passthrough, priority and flags decide what players may do", async () => {
  const { game, ann, bob, rg } = await onIsle();
  const cow = game.summon("cow", "t:sky", [1.5, 65, 1.5]);
  const builds = (player, x) => player.place([x, 65, -1]) && player.break([x, 65, -1]);
  const tries = (player) => [
    builds(player, 1),
    builds(player, -1),
    player.open(CHEST),
    player.hit(cow),
  ];
  expect([tries(ann), tries(bob)]).toEqual([
    [true, true, true, true],
    [false, true, false, false],
  ]);
  expect(bob.chat.at(-1).text).toBe("Hey! Sorry, but you can't harm that here.");
  await rg("flag __global__ passthrough deny");
  await rg("flag isle chest-access allow");
  expect([tries(ann), tries(bob)]).toEqual([
    [true, false, true, true],
    [false, false, true, false],
  ]);
  await rg("define twin");
  expect(builds(ann, 1)).toBe(false);
  await rg("setpriority twin -1");
  expect([builds(ann, 1), ann.hit(bob), bob.hit(ann)]).toEqual([true, true, false]);
  await rg("flag __global__ pvp deny");
  expect(ann.hit(bob)).toBe(false);
  await rg("flag isle pvp allow");
  expect(bob.hit(ann)).toBe(true);
});

test("a load replaces what was not saved, and drops a region whose numbers are quoted", async () => {
  const { game, ann, rg, file } = await onIsle();
  const ids = () => Object.keys(game.worldGuard.regionsIn("t:sky"));
  await rg("save");
  const saved = readFileSync(file, "utf8");
  expect(saved).toContain(`        members:\n            unique-ids: [${ann.uuid}]\n`);
  await rg("define other");
  await rg("load");
  expect(ids()).toEqual(["isle"]);
  writeFileSync(file, saved.replace("priority: 0", 'priority: "0"'));
  await rg("load");
  expect(ids()).toEqual([]);
  await rg("define lost");
  await game.crash();
  await game.start();
  expect(ids()).toEqual([]);
});
