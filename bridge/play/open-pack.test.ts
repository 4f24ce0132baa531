// @module-tag slow
import { expect, test } from "vitest";
import { updatePlayer } from "@/lib/core/players/lock-players";
import { chatOf, countOn, createLink, hears } from "@/test/bridge";

const PACK = "pack:farm_pack";

/** Alice holds three usable packs, and has one more in her vault. */
async function holdingPacks(game) {
  const link = await createLink({ game, bridge: { dataPack: true } });
  await link.logs("The data pack is loaded");
  const alice = await link.join("Alice");
  await link.send(alice, PACK, 3);
  await link.reaches(alice, "done");
  await link.grant(alice, PACK, 1);
  return { link, alice };
}

test.each([{ version: "1.20.5" }, { version: "1.21.5", flavour: "paper" }, { version: "26.3" }])(
  "on $version, each use of a pack item opens one, from either hand",
  async (game) => {
    const { link, alice } = await holdingPacks(game);
    alice.use(100);
    await hears(alice, "New card: Pig");
    expect(alice.titles.map(({ text }) => text)).toEqual(["", "Farm Pack", "✨ NEW CARD!", "Pig"]);
    // The game starts a title again if its times are set while it is showing.
    expect(link.game.received.findLast((sent) => sent.includes("title @s"))).toContain("Pig");
    expect(alice.sounds).toEqual([
      "minecraft:item.book.page_turn",
      "minecraft:ui.toast.challenge_complete",
    ]);

    alice.swapHands();
    alice.use();
    await hears(alice, "You get: Pig");
    await link.holds(alice, { [PACK]: 1, "card:pig": 2 });
    expect(countOn(alice)).toBe(1);
    await link.isQuiet();
  },
);

test("a press during the reveal does not open what the player holds when it ends", async () => {
  const { link, alice } = await holdingPacks();
  link.game.faults.once({ before: () => alice.use() }, /title @s title/);
  alice.use();
  await hears(alice, "New card: Pig");
  // A player's triggers are served in turn, so a press that counted would come before these end.
  for (const answer of ["Alice shows", "Wait"]) {
    alice.type("/trigger classeur.show");
    await hears(alice, answer);
  }
  expect(countOn(alice)).toBe(2);
});

test("a pack that is thrown away as it is used opens nothing, not even from the vault", async () => {
  const { link, alice } = await holdingPacks();
  link.game.faults.once({ before: () => alice.drop() }, /clear @s/);
  alice.use();
  await hears(alice, "nothing was deposited");
  await link.holds(alice, { [PACK]: 1 });
  expect(link.game.ground).toMatchObject([{ count: 3 }]);
});

test("a pack that is used while the site is down stays in the hand", async () => {
  const { link, alice } = await holdingPacks();
  link.api.goDown();
  alice.use();
  await hears(alice, "The site is not answering");
  expect(countOn(alice)).toBe(3);
});

test("a frozen player's pack ends in their vault, unopened", async () => {
  const { link, alice } = await holdingPacks();
  await link.world.db.transaction((tx) => updatePlayer(tx, alice.uuid, { frozen: true }));
  alice.use();
  await hears(alice, "frozen");
  expect(chatOf(alice)).toContain("Put in your vault: 1 × Farm Pack");
  await link.holds(alice, { [PACK]: 2 });
  expect(countOn(alice)).toBe(2);
});
