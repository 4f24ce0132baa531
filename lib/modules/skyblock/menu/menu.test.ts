import { expect, test } from "vitest";
import { rememberLanguage } from "@/lib/core/players/game-preferences";
import { players } from "@/lib/core/players/tables";
import { OPERATOR } from "@/lib/platform/base/actor";
import { chooseMode } from "@/lib/tcg-plugin/mirror/mode";
import { turnOff } from "@/test/modules";
import { createMenus, entriesOf, read } from "@/test/skyblock-menus";
import { recordReadings } from "../activity/record-readings";
import { askValidation, openSite } from "../bridges/commands";
import { refreshRankings } from "../rankings/refresh";
import { STEPS, writeStep } from "./steps";

const OFFLINE_UUID = "10920508-d5d8-3eed-93d2-92f193afe7d7";
const ANCHORED = {
  anchors: "placed",
  level: 15,
  points: 15_054.5,
  counts: { "minecraft:glass": 9 },
};
const HOLE = { result: "hole", at: { x: -1000, y: 64, z: -88 } };

test("an offline-mode player goes from nothing to an island, and deletes it only with its code", async () => {
  const { world, menuFor } = await createMenus();
  const menu = menuFor(await world.join("Ann", {}, OFFLINE_UUID));
  expect(await menu.follow({})).not.toContain("Auction house");
  expect(await menu.press("SkyBlock", "Amber", "Join")).toContain("This is final");
  expect((await world.state()).players).toEqual([]);
  expect(await menu.press("Join for good", "Create my island")).toContain("being built");
  await world.report({ type: "built", island: 1, realm: "sky" });

  await menu.take("main");
  expect(await menu.press("Travel", "Nether (closed)")).toContain("The Nether is closed");
  const asked = await menu.press("SkyBlock", "Manage", "Settings", "Delete the island");
  expect(menu.screen).toMatchObject({ isBrief: true, buttons: [] });
  const code = Number(/classeur\.island_delete set (\d{4})$/.exec(asked)[1]);
  expect(await menu.take("delete", { typed: code + 1 })).toContain("was not deleted");
  expect(await menu.take("delete", { typed: code })).toContain("Your island is deleted.");
  expect(await menu.press("SkyBlock", "Create my island")).toContain("try again in 60 min");

  await chooseMode(world, OPERATOR, "mirror");
  await menu.follow({});
  expect(await menu.press("SkyBlock", "Travel", "server’s world")).toContain("Off to the server");

  await turnOff(world, "skyblock");
  expect(await menu.take("main")).toContain("turned off");
});

test("a quest shows its chances and its debt, and its notice claims it once, even after midnight", async () => {
  const { world, menuFor } = await createMenus();
  const rewards = [
    { item: "torch", min: 8 },
    { item: "diamond", chance: 0.01 },
  ];
  const off = { enabled: false };
  const quests = {
    break: { min: 64, max: 64, targets: ["stone"], rewards },
    ...{ harvest: off, craft: off, kill: off, fish: off, breed: off },
  };
  await world.publish({ "skyblock.yml": JSON.stringify({ quests }) });
  const uuid = await world.join("Ann", {}, OFFLINE_UUID);
  const menu = menuFor(uuid);
  const work = (statistic, count) => {
    const players = [{ uuid, rises: { [statistic]: { "minecraft:stone": count } } }];
    const readings = [{ id: `${statistic} ${count}`, at: world.now().toISOString(), players }];
    return recordReadings(world, world.server, { readings });
  };
  expect(await menu.take("quests")).toContain("Choose a faction to get your quests.");
  await world.act(uuid, "chooseFaction", { faction: "azure" });
  await work("mined", 60);
  await work("used", 5);
  await menu.take("quests");
  const details = await menu.press("Break 64 × Stone · 60/64");
  expect(details).toContain("25 credits\n8 × Torch\nDiamond (0.01% chance)");
  expect(details).toContain("break 5 more before this moves");

  await work("mined", 9);
  world.advance(12 * 3_600_000);
  expect(await menu.take("quests")).toContain("1 quest from earlier days to claim");
  expect(await menu.hear()).toContain("Quest finished: Break 64 × Stone.");
  const button = menu.screen.buttons.at(-1);
  expect(await menu.follow(button)).toContain("You receive: 25 credits, 8 × Torch.");
  expect(await menu.follow(button)).toContain("already claimed");

  await work("mined", 64);
  await menu.take("quests");
  expect(await menu.press("Stone · Claim")).toContain("25 credits\n8 × Torch");
  expect(await menu.press("Back")).toContain("Stone · Claimed");
});

test("an invitation comes with a button, which never chooses a faction by itself", async () => {
  const { world, menuFor } = await createMenus();
  const ann = menuFor((await world.found("Ann")).player);
  const bob = menuFor(await world.join("<red>Bob"));
  const cat = menuFor(await world.enlist("Cat"));
  await world.enlist("Rival", "amber");
  await world.found("Settled");

  await ann.take("members");
  await ann.press("Invite a player");
  expect(ann.screen.rows.map(({ label }) => read(label))).toEqual(["<red>Bob", "Cat"]);
  expect(await ann.press("Bob")).toContain("<red>Bob has 2 min to accept");
  expect(await bob.hear()).toEqual([
    "Ann invites you to join their island. You have 2 min to answer.",
  ]);
  expect(await bob.press("Accept")).toContain("puts you in Azure for good");
  expect(await bob.press("Join the island")).toContain("Go to my island");
  expect(await ann.hear()).toEqual(["<red>Bob joined your island."]);

  await ann.take("members");
  await ann.press("Invite a player", "Cat");
  world.advance(120_000);
  expect(await cat.hear()).toEqual([]);
  expect(await cat.take("accept")).toContain("may have expired");

  await ann.take("members");
  expect(await ann.press("Bob", "Make co-owner")).toContain("<red>Bob · Co-owner");
  expect(await ann.press("Bob", "Hand the island over", "Hand the")).toContain("<red>Bob · Owner");
  await bob.take("members");
  expect(await bob.press("Ann", "Remove", "Remove")).toContain("Members: 1 of 6");
  expect(await bob.press("Bans", "Ban a player", "Ann")).toContain("Ann · lift the ban");
  expect(await ann.take("visitTyped", { typed: 1 })).not.toContain("No. 1");
  expect(await ann.take("visit", { island: 1 })).toContain("You are banned");
  await bob.press("lift the ban");
  await ann.take("visitTyped", { typed: 1 });
  expect(await ann.press("No. 1")).toContain("Off on a visit: <red>Bob’s island");
  expect(await ann.take("visitTyped", { typed: -5 })).toContain("does not exist");
});

test("a player who was away hears the last three notices, once", async () => {
  const { world, menuFor } = await createMenus();
  const { player } = await world.found("Ann");
  for (const name of ["Bob", "Cat", "Dan", "Eve"]) await world.recruit(player, name);
  const menu = menuFor(player);
  expect(await menu.hear()).toEqual(
    ["Cat", "Dan", "Eve"].map((name) => `${name} joined your island.`),
  );
  expect(await menu.hear()).toEqual([]);
});

test("a builder is told where the deck fails, with a link to the map", async () => {
  const { world, menuFor } = await createMenus();
  const { player } = await world.found("Ann", "azure", ANCHORED);
  const [ann, sam] = [
    menuFor(player),
    menuFor((await world.found("Sam", "scarlet", ANCHORED)).player),
  ];
  await ann.take("bridges");
  expect(await ann.press("West · Sam’s island", "Open the site")).toContain(
    "From 16 64 -88 (Azure)",
  );
  expect(await sam.hear()).toEqual([
    "A bridge site now joins your island to Ann’s island. Ann opened it.",
  ]);
  await ann.press("Ask for validation");
  await world.report({ type: "deck", bridge: 1, attempt: 1, verdict: HOLE });
  expect((await ann.hear()).join()).toContain("The deck has a hole at -1000 64 -88.");
  expect(ann.screen.buttons[0].url).toBe(`${world.siteUrl}/skyblock/map?bridge=1`);
  world.advance(18_000);
  expect(await sam.press("See", "Ask for validation")).toContain("try again in 12 s");
  expect(await sam.press("SkyBlock", "Manage", "Bridges", "East", "Cancel", "Cancel")).toContain(
    "open a site",
  );

  const away = menuFor(player, await world.addServer("lobby"));
  expect(await away.take("home", { realm: "sky" })).toContain("played on the server default");
});

test("milestones are claimed, and rankings read, from the menu", async () => {
  const { world, menuFor } = await createMenus();
  const { player } = await world.found("<red>Ann", "azure", { level: 9, bestLevel: 15 });
  const [ann, bob] = [menuFor(player), menuFor(await world.recruit(player, "Bob"))];
  await bob.take("milestones");
  expect(await ann.take("milestones")).toContain("Level 20 · 11 more levels");
  expect(await ann.press("Level 5 · To claim")).toContain("50 credits\n32 × Dirt");
  expect(await ann.press("Claim")).toContain("Milestone claimed.");
  expect(await bob.press("Claim all 3 milestones")).toContain("2 milestones claimed.");
  expect(await bob.hear()).toContain("<red>Ann claimed a milestone for your island.");
  expect(await bob.press("Milestones")).toContain("Level 5 · Claimed by <red>Ann");
  expect(await ann.take("claimMilestone", { level: 10 })).toContain("already been claimed");

  await world.publish({}, "web: { language: EN }\nmoney: { enabled: false }\n");
  await ann.take("rankings");
  expect(await ann.press("Overall")).toContain("being counted");
  await refreshRankings(world);
  const overall = await ann.press("Back", "Overall");
  expect(overall).toContain("Bridges 35.3 + Levels 29.4 + Production 23.5 + Members 11.8.");
  expect(overall).toContain("1. Azure · 41.2 points = 0 + 29.4 + 0 + 11.8\n- Scarlet");
  const levels = await ann.press("Back", "Island level");
  for (const name of ["You", "<red>Ann", "Bob"]) expect(levels).toContain(`1. ${name} · Level 9`);
  expect(await ann.press("Back")).not.toMatch(/Wealth|Coins/);
  await world.publish();
  expect(await ann.take("ranking", { board: "wealth" })).toMatch(/Azure · [\d.]+ coins/);
});

test("a list longer than a screen goes on, and loses nobody", async () => {
  const { world, menuFor } = await createMenus();
  const menu = menuFor((await world.found("Ann")).player);
  const names = Array.from({ length: 49 }, (_, index) => `Guest${10 + index}`);
  const [namedAt, createdAt] = [world.now(), world.now()];
  await world.db
    .insert(players)
    .values(names.map((name) => ({ uuid: crypto.randomUUID(), name, namedAt, createdAt })));
  await menu.take("members");
  const pages = [await menu.press("Invite a player"), await menu.press("Next page")];
  expect(pages.join().match(/Guest\d+/g)).toEqual(names);
});

test.each(["en", "fr"])("every screen is short and fully worded, in %s", async (language) => {
  const { world, menuFor } = await createMenus();
  const ann = await world.found("Ann", "azure", { ...ANCHORED, name: "<b>&c".padEnd(32, "w") });
  const sam = await world.found("Sam", "scarlet", ANCHORED);
  await world.found("Eve", "azure", ANCHORED);
  const [bob, newcomer] = [
    await world.recruit(ann.player, "Bob"),
    await world.join("Sixteen_letters_"),
  ];
  await world.act(ann.player, "invitePlayer", { player: newcomer });
  await world.act(ann.player, openSite, { island: sam.island });
  await world.report({ type: "deck", verdict: HOLE, ...(await world.act(bob, askValidation)) });

  // These act at once, and would change what there is to read.
  const seen = new Set(["cancelInvitation", "decline", "invite", "ban", "change", "validate"]);
  for (const player of [ann.player, bob, newcomer]) {
    await rememberLanguage(world, player, language);
    const [menu, queue] = [menuFor(player), [{ step: writeStep("main", {}) }]];
    seen.delete("main");
    for (const entry of queue) {
      const name = JSON.parse(entry.step)[0].replace("skyblock.", "");
      if (seen.has(name)) continue;
      seen.add(name);
      if (entry.commits) continue;
      const text = await menu.follow(entry);
      expect(text).not.toMatch(/skyblock\.|failure\.|undefined|[{}]|<\/|Impossible/);
      const { lines, buttons } = menu.screen;
      expect(Math.max(0, ...lines.map((line) => read(line).length)), text).toBeLessThanOrEqual(160);
      expect(lines.length + Math.ceil(buttons.length / 4), text).toBeLessThanOrEqual(6);
      queue.push(...entriesOf(menu.screen).filter(({ step }) => step));
    }
    for (const shared of ["island", "world", "members", "factions", "faction"]) seen.delete(shared);
  }
  expect(seen.size).toBeGreaterThan(Object.keys(STEPS).length * 0.75);
});
