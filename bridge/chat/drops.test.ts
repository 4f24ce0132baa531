import { expect, test } from "vitest";
import { chatOf, countOn, createLink, hears, until } from "@/test/bridge";

const settings = "drops: { to_inventory: true }";

test("a drop goes to a free slot, and the others stay in the vault", async () => {
  const link = await createLink({ settings });
  const alice = await link.join("Alice");
  alice.fillInventory(1);
  alice.kill("pig", 3);
  await until(() => expect(chatOf(alice).match(/You found: Farm Pack! \[OPEN]/g)).toHaveLength(2));
  await hears(alice, "You found: Farm Pack! It is in your inventory.");
  await link.holds(alice, { "pack:farm_pack": 2 });
  expect([countOn(alice), link.game.ground]).toEqual([1, []]);
  expect(chatOf(alice)).not.toContain("free a slot");
  await link.isQuiet();
});

test("a drop whose slot is filled at the last instant goes back to the vault", async () => {
  const link = await createLink({ settings });
  const alice = await link.join("Alice");
  link.game.faults.once({ before: () => alice.fillInventory() }, /give @s/);
  alice.kill("pig");
  await hears(alice, "You found: Farm Pack! [OPEN]");
  await link.holds(alice, { "pack:farm_pack": 1 });
  expect(await link.states(alice)).toEqual(["cancelled interrupted"]);
  expect([countOn(alice), link.game.ground]).toEqual([0, []]);
  await link.isQuiet();
});

test("a drop whose move gets no answer is moved once, and announced once", async () => {
  const link = await createLink({ settings });
  const alice = await link.join("Alice");
  link.api.failOnce("drop-answer", /players.*deliveries/);
  alice.kill("pig");
  await link.reaches(alice, "done");
  await until(() => expect(alice.sounds).toHaveLength(1));
  expect([countOn(alice), chatOf(alice).match(/You found/g).length]).toEqual([1, 1]);
});
