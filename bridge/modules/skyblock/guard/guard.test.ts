// @module-tag slow
import { expect, test } from "vitest";
import { until } from "@/test/bridge";
import { turnOff, turnOn } from "@/test/modules";
import { createSkyLink } from "@/test/skyblock-link";
import { FREE, powersOf, RESTRAINED, SKY } from "@/test/skyblock-pack";

test("the site's state reaches the game and WorldGuard, until the module is turned off", async () => {
  const link = await createSkyLink({ game: { flavour: "paper", worldGuard: true } });
  const { world, game } = link;
  const { player: ann, island, centre } = await link.settle("Ann");
  const bob = await link.join("Bob");
  const [x, y, z] = centre;
  const regions = () => Object.keys(game.worldGuard.regionsIn(SKY)).sort();
  const hasPowers = (powers) => link.ticksUntil(() => expect(powersOf(bob)).toEqual(powers));
  // Only WorldGuard stops a modified client.
  const cow = game.summon("cow", SKY, [x + 1.5, y + 1, z + 0.5]);
  const mayHit = (isSo) =>
    link.ticksUntil(() => expect(bob.hit(cow, { isModified: true })).toBe(isSo));

  await world.act(ann.uuid, "invitePlayer", { player: bob.uuid });
  await world.act(bob.uuid, "acceptInvitation", { island, faction: "azure" });
  await link.travel(bob, "goHome");
  await until(() => {
    const { members } = game.worldGuard.regionsIn(SKY)[`classeur_sky_island_${island}`];
    expect(members["unique-ids"]).toContain(bob.uuid);
  });
  await mayHit(true);
  await until(() => expect(link.sky().status.hasWorldGuard).toBe(true));

  // An admin's region, which WorldGuard has not saved yet.
  for (const line of [
    "//world world_classeur_sky",
    "//pos1 0,0,0",
    "//pos2 1,1,1",
    "rg define shop",
  ])
    await game.run(line);
  await game.worldGuard.settled();
  await world.act(ann.uuid, "changeSettings", { isOpen: true });
  await world.act(ann.uuid, "kickMember", { player: bob.uuid });
  await link.travel(bob, "visitIsland", { island });
  await hasPowers(RESTRAINED);
  await until(() => {
    const { members } = game.worldGuard.regionsIn(SKY)[`classeur_sky_island_${island}`];
    expect(members["unique-ids"]).toEqual([ann.uuid]);
  });
  await mayHit(false);

  await turnOff(world, "skyblock");
  await hasPowers(FREE);
  await until(() => expect(regions()).toEqual(["__global__", "shop"]));
  expect(game.worldGuard.regionsIn(SKY).__global__.flags).toEqual({});

  await turnOn(world, "skyblock");
  await link.ready();
  await link.travel(bob, "visitIsland", { island });
  await hasPowers(RESTRAINED);
  await world.act(ann.uuid, "banPlayer", { player: bob.uuid });
  await link.ticksUntil(() => expect(bob.state.dimension).toBe("minecraft:overworld"));
});

test("admins are told of a WorldGuard that does not answer, and of players in other teams", async () => {
  const link = await createSkyLink({
    game: { flavour: "paper", worldGuard: true },
    started: false,
  });
  const { game } = link;
  game.worldGuard.isStalled = true;
  await link.setUp();
  await link.logs("WorldGuard does not save");
  expect(link.sky().status.hasWorldGuard).toBe(false);

  const { player: ann } = await link.settle("Ann");
  for (const line of ["team add mods", "team join mods Ann"]) await game.run(line);
  await link.ticksUntil(() => expect(link.running().warnings.has("skyblock_teams")).toBe(true));
  ann.walkTo(ann.position[0] + 6, ann.position[2]);
  await link.ticksUntil(() => expect(ann.titles.at(-1)?.text).toMatch(/void|vide/));
});
