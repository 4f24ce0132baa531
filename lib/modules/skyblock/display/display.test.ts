import { expect, test, vi } from "vitest";
import { liveCatalog } from "@/lib/content/config/versions";
import { parseText, plainText } from "@/lib/contracts/minecraft/text/parse";
import { jobTurn } from "@/lib/core/ledger/command";
import { rememberLanguage } from "@/lib/core/players/game-preferences";
import { lockPlayers } from "@/lib/core/players/lock-players";
import { OPERATOR } from "@/lib/platform/base/actor";
import { DAY_MS, MINUTE_MS } from "@/lib/platform/base/time";
import { chooseMode } from "@/lib/tcg-plugin/mirror/mode";
import { turnOff } from "@/test/modules";
import { createSkyWorld } from "@/test/skyblock";
import { production } from "../bonus/tables";
import { runAction } from "../link/actions";
import { recordDeeds } from "../quests/record-deeds";
import { loadSky } from "../store/sky";
import { openWar } from "../war/commands";
import { figuresOf } from "./figures";
import { firstStepsOf } from "./first-steps";
import { DISPLAY_ROUTES } from "./protocol";
import { readDisplay } from "./read-display";

const OTHER_TYPES = ["harvest", "craft", "kill", "fish", "breed"];
const ONE_QUEST = `quests_per_day: 1
island_levels_per_faction_level: 2
quests:
  break: { min: 64, max: 64, targets: [stone] }
${OTHER_TYPES.map((type) => `  ${type}: { enabled: false }`).join("\n")}`;

const read = (markup) => plainText(parseText(markup));
const ask = async (world, ...players) =>
  DISPLAY_ROUTES.getSkyblockDisplay.answer.parse(
    await readDisplay(world, world.server, { players }),
  );
const linesOf = async (world, player) =>
  (await ask(world, player)).players[0].lines.map(({ text }) => read(text));
const rowsOf = async (world) =>
  (await ask(world)).sidebar.rows.map(({ label, value }) => read(`${label} ${value}`).trim());

test("a player's lines are in their language, follow their quests, and can leave them out", async () => {
  const settings = "web: { language: EN }\nmoney: { enabled: true }";
  const world = await createSkyWorld({ skyblock: ONE_QUEST, settings });
  const { player, island } = await world.found("Ann", "azure", { level: 4, points: 1200.5 });
  const breaks = (count) =>
    jobTurn(world, async (turn) => {
      await lockPlayers(turn.tx, [player]);
      const deed = { player, at: turn.now, type: "break", target: "minecraft:stone", count };
      await recordDeeds(turn, await loadSky(turn.tx, turn.now), [deed]);
    });
  await breaks(12);
  expect(await linesOf(world, player)).toEqual([
    "Island lvl 4 · 1,200 pts · 193 to go",
    "Azure lvl 2 · 100.00 coins · 0 credits",
    "Break: Stone 12/64",
  ]);
  expect((await ask(world, player)).players[0].figures).toMatchObject({
    ...{ faction: "azure", factionLevel: 2, credits: 0 },
    island: { id: island, level: 4, points: 1200, missing: 193 },
    quests: [{ target: "minecraft:stone", progress: 12, amount: 64, isClaimed: false }],
  });

  await breaks(52);
  await rememberLanguage(world, player, "fr");
  // The game draws a no-break space as a box, so these are plain ones.
  expect(await linesOf(world, player)).toEqual([
    "Île niv. 4 · 1 200 pts · encore 193",
    "Azur niv. 2 · 100,00 pièces · 0 crédit",
    "Casser : Roche ✔ à réclamer",
  ]);
  const hud = (input) => runAction(world, world.asServer(), { player, action: "hud", input });
  expect(await hud()).toEqual({ isShown: false });
  expect(await linesOf(world, player)).toHaveLength(2);
  expect(await hud({ isShown: true })).toEqual({ isShown: true });
  expect(await linesOf(world, player)).toHaveLength(3);

  await chooseMode(world, OPERATOR, "mirror");
  expect(await linesOf(world, player)).toContain("Azur niv. 2 · 0 crédit");
});

test("the sidebar always tells of the war, and the answer costs the same for many players", async () => {
  const world = await createSkyWorld({
    settings: "web: { language: EN }\nmoney: { enabled: false }",
  });
  const newcomer = await world.join("Newcomer");
  expect(await rowsOf(world)).toEqual([
    ...["Season 1 90 d", "", "Scarlet Mining lvl 0", "Azure Ranching lvl 0"],
    ...["Emerald Exploration lvl 0", "Amber Forestry lvl 0", "", "War: none"],
  ]);
  await openWar(world, world.asServer(), { reason: "Event", minutes: 66, breaksBridges: true });
  world.advance(MINUTE_MS + 1);
  expect((await rowsOf(world)).slice(7)).toEqual([
    "War: under way 1 h 05 min",
    "Bridges can be broken",
  ]);
  expect(await linesOf(world, newcomer)).toEqual([
    "No island yet: /trigger classeur.island",
    "0 credits",
    "War: under way · 1 h 05 min",
  ]);
  world.advance(65 * MINUTE_MS);
  expect((await rowsOf(world)).slice(7)).toEqual(["War: none"]);

  const crowd = [];
  for (const name of ["Ann", "Bob", "Cat"]) crowd.push((await world.found(name)).player);
  const session = vi.spyOn(world.db._.session, "prepareQuery");
  await ask(world, crowd[0]);
  const forOne = session.mock.calls.length;
  expect((await ask(world, ...crowd, newcomer, crypto.randomUUID())).players).toHaveLength(4);
  expect(session.mock.calls.length).toBe(2 * forOne);

  await turnOff(world, "skyblock");
  await expect(ask(world)).rejects.toMatchObject({ code: "not_found" });
});

test("a newcomer's first steps go away once they are done, even alone, or after a week", async () => {
  const world = await createSkyWorld({ skyblock: "quests_per_day: 0" });
  async function leftFor(player) {
    const [{ db }, now] = [world, world.now()];
    const sky = await loadSky(db, now);
    const { players } = await figuresOf(db, sky, await liveCatalog(db, now), now, [player]);
    const steps = await firstStepsOf(db, sky, now, player, players.get(player));
    return steps.flatMap(({ step, isDone }) => (isDone ? [] : [step]));
  }
  const bob = await world.enlist("Bob");
  expect(await leftFor(bob)).toEqual(["island", "farm", "season", "friends"]);

  const counts = { "minecraft:farmland": 4, "minecraft:oak_sapling": 1 };
  const { player } = await world.found("Ann", "amber", { counts });
  const made = { player, season: 1, faction: "amber", produced: 1, bonus: 0 };
  await world.db.insert(production).values({ ...made, item: "minecraft:wheat" });
  expect(await leftFor(player)).toEqual(["season", "friends"]);
  await world.db.insert(production).values({ ...made, item: "minecraft:oak_log" });
  expect(await leftFor(player)).toEqual([]);
  world.advance(7 * DAY_MS);
  expect(await leftFor(bob)).toEqual([]);
});
