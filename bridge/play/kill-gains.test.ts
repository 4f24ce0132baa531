// @module-tag slow
import { rmSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { createLink, until } from "@/test/bridge";
import { createPackLink } from "@/test/data-pack";

const PAPER = { flavour: "paper", essentials: true };
const INDIRECT = "drops: { require_direct_player_damage: false }\n";

async function start(settings, game) {
  const link = await createPackLink({ settings, game });
  await link.shows("loaded");
  const alice = await link.join("Alice");
  let endPacks = 0;
  /** Checks Alice's packs once a later kill has reached the site, and with it all before it. */
  async function hasPacks(count) {
    await link.polled();
    alice.travel("the_end");
    alice.kill("enderman");
    const farm = count > 0 && { "pack:farm_pack": count };
    await link.holds(alice, { ...farm, "pack:end_pack": ++endPacks });
    alice.travel("overworld");
  }
  return { link, alice, hasPacks };
}

test.each([
  ["", 1 + 2],
  [INDIRECT, 1 + 2 + 4 + 8],
  ["drops: { exclude_spawner_mobs: true }\n", 1],
  ["drops: { exclude_spawner_mobs: true, require_direct_player_damage: false }\n", 1 + 4],
])("with the settings %j, %i kills of one tick count", async (settings, count) => {
  const { alice, hasPacks } = await start(settings, PAPER);
  alice.kill("pig", 1);
  alice.kill("pig", 2, { fromSpawner: true });
  alice.kill("pig", 4, { cause: "drown" });
  alice.kill("pig", 8, { cause: "wither", fromSpawner: true });
  await hasPacks(count);
});

test("falls, fire, lava, other mobs and commands give nothing, and no death counts twice", async () => {
  const { link, alice, hasPacks } = await start(INDIRECT);
  const never = "fall stalagmite out_of_world in_fire on_fire hot_floor lava generic generic_kill";
  for (const cause of never.split(" ")) alice.kill("pig", 1, { cause });
  alice.kill("pig", 1, { by: "wolf" });
  alice.kill("pig", 1, { by: "creeper", cause: "player_explosion" });
  await hasPacks(0);
  await link.game.run("advancement grant Alice everything");
  await hasPacks(0);
  // A command or a mod can name a player as the cause of any damage.
  alice.kill("pig", 1, { by: "player", cause: "magic" });
  await hasPacks(1);
});

test("no kill is lost or repeated by a stopped bridge, a rollback or the data pack's removal", async () => {
  const { link, alice, hasPacks } = await start(INDIRECT, PAPER);
  const drown = (times) => alice.kill("pig", times, { cause: "drown" });
  drown(1);
  const rollBack = link.game.backup();
  drown(2);
  await hasPacks(3);
  await rollBack();
  link.game.join("Alice");
  await until(() => expect(link.journal().tallies[0]?.counts["classeur.indirect.pig"]).toBe(1));
  drown(1);
  await hasPacks(4);

  await link.kill();
  drown(10);
  await link.start({ dataPack: false });
  await link.shows("absent");
  drown(100);
  alice.kill("pig", 1, { fromSpawner: true });
  await hasPacks(15);
});

test("the data pack's scores do not count again after a lost journal or the released bridge", async () => {
  const { link, alice, hasPacks } = await start(INDIRECT);
  alice.kill("pig", 5, { cause: "drown" });
  await hasPacks(5);
  await link.stop();
  // The released bridge keeps only the statistics in its tallies.
  const journal = link.journal();
  journal.tallies[0].counts = { "classeur.killed.enderman": 1 };
  const file = `${link.game.dir}/classeur/journal.json`;
  writeFileSync(file, JSON.stringify(journal));
  alice.kill("pig");
  await link.start();
  await hasPacks(6);

  await link.stop();
  rmSync(`${link.game.dir}/classeur`, { recursive: true });
  await link.start();
  await until(() => expect(link.journal().tallies).toHaveLength(1));
  await hasPacks(6);
});

test("a player on the death screen has their kills counted", async () => {
  const link = await createLink({ started: false });
  const alice = link.game.join("Alice");
  alice.die();
  await link.start();
  await link.polled();
  alice.kill("pig", 2);
  await link.holds(alice, { "pack:farm_pack": 2 });
});
