// @module-tag slow
import { writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { peekLoginLink } from "@/lib/core/auth/login-links";
import { requestSignIn } from "@/lib/link/game-commands/request-sign-in";
import { serverContacts } from "@/lib/link/servers/tables";
import { cardsOn, chatOf, createLink, hears, until } from "@/test/bridge";
import { asTexts, eventConfig } from "@/test/events";

test.each([
  { flavour: "vanilla", version: "1.20.5", model: undefined },
  { flavour: "paper", version: "1.20.5", essentials: true, model: undefined },
  { flavour: "paper", version: "1.21.4", essentials: true, model: "classeur:card/pig" },
  { flavour: "fabric", version: "1.21.5", model: "classeur:card/pig" },
  { flavour: "paper", version: "26.3", essentials: true, model: "classeur:card/pig" },
])("kill, open, withdraw, show and deposit on $flavour $version", async ({ model, ...game }) => {
  const link = await createLink({ game, bridge: { resourcePack: true } });
  const alice = await link.join("Alice", { teamPrefix: "[VIP] " });

  alice.kill("pig");
  await hears(alice, "You found: Farm Pack! [OPEN]");
  alice.click("[OPEN]");
  await hears(alice, "New card: Pig");
  await until(() => expect(alice.sounds).toHaveLength(2));
  expect(alice.titles.map(({ kind, text }) => [kind, text])).toEqual([
    ["subtitle", "Pig"],
    ["title", "✨ NEW CARD!"],
  ]);

  await link.send(alice, "card:pig", 3);
  await hears(alice, "From your vault: 3 × Pig");
  const lore = ["Common", "Farm no. 1", "It's  pink"];
  expect(alice.items).toMatchObject([{ id: "minecraft:paper", count: 3, name: "Pig", lore }]);
  expect(alice.held.model).toBe(model);

  alice.type("/trigger classeur.show");
  await hears(alice, "Alice shows: Pig");
  expect(alice.chat.at(-1).runs.at(-1).hover).toBe(["Pig", ...lore].join("\n"));

  alice.type("/trigger classeur.deposit");
  await hears(alice, "Put in your vault: 3 × Pig");
  expect(alice.items).toEqual([]);
  await link.holds(alice, { "card:pig": 4 });

  await link.queue(alice, "command", "give %player% diamond 2");
  await link.reaches(alice, "done", "done");
  expect(alice.items).toMatchObject([{ id: "minecraft:diamond", count: 2 }]);
  expect(link.game.pluginCalls).toEqual([]);
  await until(async () => {
    const [{ status }] = await link.world.db.select().from(serverContacts);
    expect(status).toMatchObject({ flavour: game.flavour, gameVersion: game.version });
    expect(status).toMatchObject({ playersOnline: 1, trouble: null });
  });
});

test("a player is welcomed once, and signs in by command or by typed name", async () => {
  const link = await createLink();
  const bedrock = { uuid: "00000000-0000-0000-0009-01f64f65c7c3" };
  const [alice, bob] = [await link.join(".Alice", bedrock), await link.join("Bob")];
  const owner = () => peekLoginLink(link.world, alice.click("[MY BINDER]").split("/").at(-1));
  expect(alice.click("[MY BINDER]")).toBe("/trigger classeur");
  await hears(alice, "This link works once");
  expect(await owner()).toMatchObject(bedrock);

  alice.quit();
  await link.polled();
  alice.chat.length = 0;
  await requestSignIn(link.world, "192.0.2.1", ".alice");
  link.game.join(".Alice", bedrock);
  await hears(alice, "If you did not ask for this link");
  await link.polled();
  expect(await owner()).toMatchObject(bedrock);
  expect(chatOf(alice)).not.toContain("Welcome");
  expect(JSON.stringify(bob.chat)).not.toContain("/login/");
});

test("an offline-mode player gets no link, and the operator is warned", async () => {
  const link = await createLink({ game: { onlineMode: false } });
  const alice = await link.join("Alice");
  alice.type("/trigger classeur");
  await hears(alice, "This server does not check accounts");
  await link.logs("anyone can take a player's name");
});

test("kills carry their dimension and game mode, and follow the UUID", async () => {
  const link = await createLink({ settings: "drops: { disabled_gamemodes: [CREATIVE] }\n" });
  const alice = await link.join("Alice");
  alice.kill("enderman");
  await link.polled();
  alice.travel("the_end");
  alice.setGameMode("creative");
  alice.kill("enderman");
  await link.polled();
  alice.setGameMode("survival");
  alice.kill("enderman", 2);
  await link.holds(alice, { "pack:end_pack": 2 });

  alice.kill("pig");
  alice.quit();
  await link.polled();
  link.game.join("Alice");
  await link.holds(alice, { "pack:end_pack": 2, "pack:farm_pack": 1 });

  // Scores are kept by name, so the next player called Alice inherits the scores of the first.
  alice.quit();
  await link.polled();
  link.game.join("Alicia", { uuid: alice.uuid });
  const heir = await link.join("Alice", { uuid: crypto.randomUUID() });
  await link.polled();
  heir.kill("pig");
  alice.kill("pig");
  await link.holds(heir, { "pack:farm_pack": 1 });
  await link.holds(alice, { "pack:end_pack": 2, "pack:farm_pack": 2 });
});

test("opening takes the pack in hand, else one of the vault's", async () => {
  const link = await createLink();
  const alice = await link.join("Alice");
  alice.type("/trigger classeur.open");
  await hears(alice, "You have no pack left");

  await link.grant(alice, "pack:farm_pack", 2);
  await link.send(alice, "pack:end_pack", 2);
  await hears(alice, "From your vault");
  alice.type("/trigger classeur.open");
  await hears(alice, "New card: Enderman");
  expect(cardsOn(alice)).toMatchObject([{ count: 1 }]);

  alice.hold(5);
  link.api.failOnce("drop-answer", /openings/);
  alice.type("/trigger classeur.open");
  await hears(alice, "New card: Pig");
  await link.holds(alice, { "card:enderman": 1, "card:pig": 1, "pack:farm_pack": 1 });
});

test("an opening that went through as the database left is shown, and made once", async () => {
  const link = await createLink();
  const alice = await link.join("Alice");
  await link.grant(alice, "pack:farm_pack", 2);
  link.api.failOnce("outage", /openings/);
  alice.type("/trigger classeur.open");
  await hears(alice, "New card: Pig");
  await link.holds(alice, { "card:pig": 1, "pack:farm_pack": 1 });
});

test("showing keeps to its radius and its cooldown, which operators are spared", async () => {
  const link = await createLink({ settings: "show: { radius: 20, cooldown_seconds: 600 }\n" });
  const [alice, near, far] = await Promise.all(["Alice", "Near", "Far"].map((n) => link.join(n)));
  far.moveTo(100, 64, 0);
  alice.type("/trigger classeur.show");
  await hears(alice, "Hold a card");
  await link.send(alice, "card:pig");
  await hears(alice, "From your vault");
  alice.type("/trigger classeur.show");
  await hears(near, "Alice shows: Pig");
  alice.type("/trigger classeur.show");
  await hears(alice, "Wait another");
  const shown = (player) => chatOf(player).split("shows").length - 1;
  expect([shown(near), shown(far)]).toEqual([1, 0]);

  writeFileSync(`${link.game.dir}/ops.json`, JSON.stringify([{ uuid: alice.uuid, level: 4 }]));
  alice.type("/trigger classeur.show");
  await until(() => expect(shown(near)).toBe(2));
});

test("a publication brings new messages, and new mobs to count", async () => {
  const link = await createLink({ game: { version: "1.20.5" } });
  const alice = await link.join("Alice");
  await link.world.publish({
    cards: "cow: { group: farm, entity: COW }\ntree: { group: end, entity: creaking }",
    messages: 'drop: { message: "<red>%player% <bold>%pack%</bold> %open% 100%", sound: "" }',
  });
  await link.logs("This server has no such mob to count: creaking.");
  alice.kill("cow");
  await hears(alice, "Alice Farm Pack [OPEN] 100%");
  await link.polled();
  expect(alice.chat.at(-1).runs[0]).toEqual({ text: "Alice ", color: "#ff5555" });
  expect(alice.sounds).toEqual([]);
});

test("100 idle players cost under 20 commands a second, and operators see none", async () => {
  const link = await createLink();
  const op = await link.join("Op", { op: true });
  op.chat.length = 0;
  const crowd = Array.from({ length: 99 }, (_, n) => link.game.join(`Player_number_${n}`));
  await hears(crowd.at(-1), "Welcome");
  await link.polled();
  const echoes = () => op.chat.filter(({ text }) => /^\[(Rcon|Player)/.test(text));
  // One line for each trigger that is enabled, however many players join together.
  expect(echoes().length).toBeLessThanOrEqual(6);

  await link.stop();
  op.chat.length = 0;
  await link.start({ timing: {} });
  const lastRead = `${crowd.at(-1).uuid} run scoreboard players list`;
  link.game.received.length = 0;
  await until(() => expect(link.game.received.join()).toContain(lastRead));
  // This uses the real timings. A busy machine can only lower the rate, so the test stays reliable.
  const [from, startMs] = [link.game.received.length, performance.now()];
  await link.polled();
  const seconds = (performance.now() - startMs) / 1000;
  expect((link.game.received.length - from) / seconds).toBeLessThan(20);

  for (const player of crowd) player.kill("enderman");
  await link.polled();
  expect(echoes()).toEqual([]);
});

test("an event's mobs drop its booster once it starts", async () => {
  const link = await createLink({ files: asTexts(eventConfig()) });
  const alice = await link.join("Alice");
  link.world.setClock("2026-10-15T12:00:00Z");
  // The bridge learns of the event's mobs at its next heartbeat.
  await until(() => expect(link.game.received.join()).toContain("minecraft.witch"));
  await link.polled();
  alice.kill("witch");
  await hears(alice, "You found: Zyzzy Box! [OPEN]");
  alice.click("[OPEN]");
  await hears(alice, "New card: Zyzzy Lantern");
});
