// @module-tag slow
import { expect, test } from "vitest";
import { recordStatus } from "@/lib/modules/skyblock/link/status";
import { hears, until } from "@/test/bridge";
import { createGoodsLink, textsOn } from "@/test/goods-link";
import { menuOf } from "@/test/menus";
import { turnOn } from "@/test/modules";
import { withSkyHelpers } from "@/test/skyblock";
import { REALM_TYPES } from "@/test/skyblock-yard";

const FILES = {
  "goods.yml": "save_seconds: 1",
  "skyblock.yml": 'milestones: { "5": { items: { torch: 70 } } }',
};

test("in the game, a claimed reward fills the free slots, and a typed sum reaches another player", async () => {
  const game = { version: "1.21.8", dimensions: REALM_TYPES };
  const link = await createGoodsLink({ game, isChatty: true, started: false });
  const world = withSkyHelpers(link.world);
  await turnOn(world, "skyblock");
  await world.publish(FILES);
  await recordStatus(world, world.server, { readiness: "ready" });
  await link.start();
  await link.ready();
  const [ann, bob] = [await link.join("Ann"), await link.join("Bob")];
  await world.act(ann.uuid, "chooseFaction", { faction: "azure" });
  const { island } = await world.act(ann.uuid, "createIsland");
  await until(() => expect(ann.state.dimension).toBe("classeur:sky"));
  await world.setIsland(island, { bestLevel: 5 });
  await link.stock(ann, '{id:"minecraft:wheat",count:3}');
  await link.game.run(`give Ann stick ${35 * 64}`);
  const menu = menuOf(link, ann, { inDialogs: true });
  const type = (trigger, expected) => menu.after(() => ann.type(`/trigger ${trigger}`), expected);

  await type("classeur.island", "Manage the island");
  await menu.choose("Manage the island", "Milestones");
  await menu.choose("Milestones", "Level 5");
  await menu.choose("Claim", "Now in your inventory: 64 × Torch");
  await link.settled();
  expect(await world.vault(ann.uuid)).toMatchObject({ "goods:torch": 6, "goods:wheat": 3 });

  await link.game.run("clear Ann stick");
  await type("classeur.rewards", "Now in your inventory");
  await until(() => expect(textsOn(ann)).toHaveLength(3));

  await type("classeur.money", "100.00 coins");
  await menu.choose("Pay a player", "Choose whom to pay");
  await menu.after(() => ann.press("Choose whom to pay", { typed: "42" }), "Who gets 42.00 coins?");
  await menu.choose("Bob", "Send 42.00 coins to Bob?");
  await menu.choose("Send", "58.00 coins");
  await hears(bob, "Ann sent you 42.00");
});
