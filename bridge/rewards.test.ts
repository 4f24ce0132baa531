// @module-tag slow
import { expect, test } from "vitest";
import { queueCounts, undecidedDeliveries } from "@/lib/core/deliveries/queries";
import { chatOf, createLink, hears, until } from "@/test/bridge";
import { isAllowed } from "./custody/run-reward";
import { readSettings } from "./options";

const detailsOf = async ({ world }) =>
  (await undecidedDeliveries(world.db, world.now())).rows.reverse().map(({ detail }) => detail);

test("a collection's reward waits for its player, and is announced to all", async () => {
  const completion = {
    broadcast: true,
    message: ["<gold>Well done, %player%"],
    commands: ["/xp add %player% 0", "give %player% diamond 2"],
  };
  const groups = JSON.stringify({ farm: { name: "Farm", completion }, end: {} });
  const link = await createLink({ files: { groups } });
  const [alice, bob] = [await link.join("Alice"), await link.join("Bob")];
  alice.quit();
  await link.polled();
  await link.grant(alice, "card:pig", 1);
  await link.polled();
  expect(await link.states(alice)).toEqual(["pending", "pending"]);

  link.game.faults.once("drop-reply", /run give/);
  link.game.join("Alice");
  await link.reaches(alice, "done", "done");
  await until(async () => (await link.hurry(), expect(chatOf(bob)).toContain("Farm collection")));
  await hears(alice, "Well done, Alice");
  expect(chatOf(bob)).not.toContain("Well done");
  expect(alice.items).toMatchObject([{ id: "minecraft:diamond", count: 2 }]);
});

test("a plugin's command runs at most once, and only if it is allowed", async () => {
  const eco = (args) => (args.endsWith("x") ? "§cError:§4 Not a number" : "§aPaid");
  const link = await createLink({
    game: { flavour: "paper", essentials: true, plugins: { eco, lp: () => "Done" } },
    bridge: { allowCommand: ["eco give", "crate"] },
  });
  const alice = await link.join("Alice");
  link.game.faults.once("drop-reply", /^eco give Alice 2/);
  const commands = {
    "eco give %player% 1": "done",
    "eco give %player% 2": "uncertain interrupted",
    "eco give %player% x": "uncertain refused",
    "eco set %player% 0": "failed not_allowed",
    "lp user %player% parent add admin": "failed not_allowed",
    "crate give %player%": "failed refused",
    "say one\nop %player%": "failed refused",
    "give Nobody diamond 1": "failed refused",
    // The game's own `give` cannot parse the last argument, so the plugin's `give` gets the
    // command.
    "give %player% diamond 3 name:Prize": "done",
  };
  await link.queue(alice, "command", ...Object.keys(commands));
  await link.reaches(alice, ...Object.values(commands));
  expect(link.game.pluginCalls).toEqual([
    ...["1", "2", "x"].map((amount) => `eco give Alice ${amount}`),
    "give Alice diamond 3 name:Prize",
  ]);
  expect((await detailsOf(link)).slice(1, 5)).toEqual([
    "Error: Not a number",
    expect.stringContaining('--allow-command "eco"'),
    expect.stringContaining('--allow-command "lp"'),
    expect.stringContaining("Unknown"),
  ]);
});

test.each([
  ["give Alice diamond", {}, true],
  ["/Minecraft:GIVE Alice diamond", {}, true],
  ["give Alice diamond", { defaultCommands: false }, false],
  ["giveall diamond", {}, false],
  ["op Alice", {}, false],
  ["execute run op Alice", {}, false],
  ["essentials:give Alice diamond", {}, false],
  ["lp user Alice permission set a", { allowCommand: ["lp user * permission set"] }, true],
  ["lp user Alice parent add admin", { allowCommand: ["lp user * permission set"] }, false],
  ["op Alice", { allowCommand: ["*"] }, true],
])("%s, with %j, is allowed: %s", (command, options, expected) => {
  const { allowedCommands } = readSettings({
    serverDir: ".",
    url: "http://site.test",
    key: "k",
    ...options,
  });
  expect(isAllowed(command, allowedCommands)).toBe(expected);
});

test("a function, which stores no result, is not taken for a command that never ran", async () => {
  const run = (id) => `${id === "my:prize" ? "Running" : "Unknown"} function ${id}`;
  const link = await createLink({
    game: { plugins: { function: run } },
    bridge: { allowCommand: ["function"] },
  });
  const alice = await link.join("Alice");
  await link.queue(alice, "command", "function my:prize", "function my:typo");
  await link.reaches(alice, "done", "uncertain refused");
  expect(link.game.received.filter((command) => command.includes("function my:"))).toEqual([
    "function my:prize",
    "function my:typo",
  ]);
});

test("the game's own rewards speak as the console, and are done only if they worked", async () => {
  const link = await createLink({
    game: { version: "1.21.4" },
    bridge: { allowCommand: ["loot"] },
  });
  const alice = await link.join("Alice");
  await link.queue(alice, "command", "say Bravo %player%", "give %player% diamond 6401");
  await link.reaches(alice, "done", "failed refused");
  expect(chatOf(alice)).toContain("[Rcon] Bravo Alice");

  // A command that throws leaves its guard armed, whatever it has done by then.
  const reply = () => "An unexpected error occurred trying to execute that command";
  link.game.faults.once({ before: () => alice.fillInventory(), reply }, /run give/);
  await link.queue(alice, "command", "give %player% diamond", "loot give %player% loot my:prize");
  await link.reaches(
    alice,
    "done",
    "failed refused",
    "uncertain refused",
    "pending inventory_full",
  );
  expect(await detailsOf(link)).toEqual([expect.stringContaining("more than 6400"), reply()]);
  const { byServer } = await queueCounts(link.world.db);
  expect([...byServer.values()]).toMatchObject([{ uncertain: 2 }]);
});

test("a Paper server that rewords its parse errors still links, and rewards still end", async () => {
  const link = await createLink({
    files: { cards: JSON.stringify({ cat: { group: "farm", number: 1, entity: "mod:cat" } }) },
    game: { flavour: "paper", essentials: true },
    started: false,
  });
  const reply = (text) => (text.includes("<--[HERE]") ? "§cNo such command!" : text);
  link.game.faults.always(() => ({ reply }));
  await link.start();
  await link.logs("no such mob to count: mod:cat");
  const alice = await link.join("Alice");
  await link.queue(alice, "command", "give %player% diamond 3 name:Prize");
  await link.reaches(alice, "done");
  expect(link.game.pluginCalls).toEqual(["give Alice diamond 3 name:Prize"]);
});
