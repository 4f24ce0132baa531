import { expect, test } from "vitest";
import { chatOf, countOn, createLink, hears } from "@/test/bridge";
import { menuOf } from "@/test/menus";

/** A link on which the checks that send these commands fail. */
async function failing(when, game) {
  const link = await createLink({ started: false, game });
  link.game.faults.always((command) => (when.test(command) ? { reply: () => "¿Qué?" } : undefined));
  await link.start();
  return link;
}

test("with withdrawals off, an item waits for another server, and rewards still run", async () => {
  const link = await failing(/^give .*item_model="classeur/);
  const alice = await link.join("Alice");
  await link.send(alice, "card:pig");
  await link.queue(alice, "command", "give %player% diamond");
  await link.reaches(alice, "pending", "done");
  const other = await link.addServer("other");
  const elsewhere = other.game.join("Alice");
  await link.reaches(alice, "done", "done");
  expect([countOn(alice), countOn(elsewhere)]).toEqual([0, 1]);
});

test("with deposits off, the item stays in the hand, and the player is told", async () => {
  const link = await failing(/^clear .*custom_data/);
  const alice = await link.join("Alice");
  await link.send(alice, "card:pig");
  await link.reaches(alice, "done");
  alice.type("/trigger classeur.deposit");
  await hears(alice, "nothing was deposited");
  expect(countOn(alice)).toBe(1);
});

test("with kills off, none is counted, and the welcome and the menu still work", async () => {
  const link = await failing(/classeur\.selfcheck\S* totalKillCount/);
  const alice = await link.join("Alice");
  alice.kill("pig");
  await menuOf(link, alice).open();
  await link.holds(alice, {});

  await link.stop();
  await link.start();
  await menuOf(link, alice).open();
  expect(chatOf(alice).match(/Welcome/g)).toHaveLength(1);
});

test("with dialogs off, the menu is shown in chat", async () => {
  const link = await failing(/^dialog show/, { version: "26.3" });
  const alice = await link.join("Alice");
  await menuOf(link, alice).open("[Shop]");
  expect(alice.dialog).toBeUndefined();
});
