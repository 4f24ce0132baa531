// @module-tag slow
import { readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { localFiles } from "@/bridge/files";
import { whyUnavailable } from "@/bridge/modules/goods/session";
import { recordTrial } from "@/bridge/modules/goods/trial/record";
import { openWorld } from "@/bridge/modules/goods/world/world";
import { SiteError } from "@/bridge/site/client";
import { liveCatalog } from "@/lib/content/config/versions";
import { questsOf } from "@/lib/modules/skyblock/quests/queries";
import { loadSky } from "@/lib/modules/skyblock/store/sky";
import { whyItemsWait } from "@/module-kit/site";
import { hears, until } from "@/test/bridge";
import { menuOf } from "@/test/menus";
import { turnOff, turnOn } from "@/test/modules";
import { createSkyLink } from "@/test/skyblock-link";
import { ROUND_TICKS } from "../pack/meter";

const OFF = { enabled: false };

/** Ann stands on her island. Her only quests are to break stone and to kill zombies. */
async function createQuestLink(amount) {
  const quest = (target, item) => ({
    ...{ min: amount, max: amount, targets: [target] },
    rewards: [{ item, min: 3 }],
  });
  const quests = { break: quest("stone", "diamond"), kill: quest("zombie", "emerald") };
  const link = await createSkyLink({
    started: false,
    skyblock: JSON.stringify({
      quests: { ...quests, harvest: OFF, craft: OFF, fish: OFF, breed: OFF },
    }),
  });
  const { world, game } = link;
  const workFile = `${game.dir}/classeur/modules/skyblock-work.json`;
  let ann;

  async function progress() {
    const [db, now] = [world.db, world.now()];
    const [sky, catalog] = [await loadSky(db, now), await liveCatalog(db, now)];
    const { today } = (await questsOf(db, sky, catalog, now, [ann.uuid])).get(ann.uuid);
    return Object.fromEntries(today.map(({ type, progress }) => [type, progress]));
  }
  const objectives = () => game.run("scoreboard objectives list");

  return Object.assign(link, {
    objectives,
    workFile,
    /** Waits until what Ann does next would count. */
    isCounting: () =>
      link.ticksUntil(async () => {
        expect(await objectives()).toContain("stat.custom.fish_caught");
        expect(game.score("Ann", "classeur.sky.meter.counted")).toBe(1);
        expect(ann.state.gameMode).toBe("survival");
      }),
    async arrive() {
      await link.setUp();
      const settled = await link.settle("Ann");
      ann = settled.player;
      await link.isCounting();
      return settled;
    },
    reaches(wanted) {
      game.tick(ROUND_TICKS + 2);
      return until(async () => expect(await progress()).toEqual(wanted));
    },
    waiting: () => JSON.parse(readFileSync(workFile, "utf8")).readings,
  });
}

test("a player works, claims from the game's menu, and gets the items that fit", async () => {
  const link = await createQuestLink(4);
  const { world, game } = link;
  await turnOn(world, "goods");
  await world.publish({ "goods.yml": "save_seconds: 1" });
  const files = localFiles(game.dir);
  await recordTrial(files, await openWorld({ dialect: { isPaper: false } }, files), true);
  const { player: ann, centre } = await link.arrive();
  const menu = menuOf(link, ann);
  const carried = (item) => ann.items.find(({ id }) => id === `minecraft:${item}`)?.count;
  const [x, y, z] = centre;
  const spot = [x, y + 1, z - 1];

  for (let times = 0; times < 5; times++)
    expect([ann.place(spot, "stone"), ann.break(spot)]).toEqual([true, true]);
  ann.kill("zombie");
  await link.reaches({ break: 0, kill: 1 });

  for (let times = 0; times < 4; times++) {
    game.blocksIn("classeur:sky").set(spot, "stone");
    ann.break(spot);
  }
  await link.reaches({ break: 4, kill: 1 });
  await hears(ann, "Quest finished: Break 4 × Stone.");
  await link.ticksUntil(() => expect(whyUnavailable(link.running())).toBeUndefined());
  await until(async () => expect(await whyItemsWait(world.db, world.server.id)).toBeFalsy());
  await menu.after(() => ann.type("/trigger classeur.quest"), "Kill 4 × Zombie · 1/4");
  await menu.choose("Break 4", "You receive");
  await link.ticksUntil(() => expect(carried("diamond")).toBe(3));

  ann.fillInventory();
  ann.kill("zombie", 3);
  await link.reaches({ break: 4, kill: 4 });
  await menu.after(() => ann.type("/trigger classeur.quest_claim"), "3 × Emerald");
  await hears(ann, "Your inventory has no free slot");
  expect(await world.vault(ann.uuid)).toMatchObject({ "goods:emerald": 3 });
  ann.discard(20);
  ann.type("/trigger classeur.claim");
  await link.ticksUntil(() => expect(carried("emerald")).toBe(3));
  expect(game.ground.map(({ id }) => id)).not.toContain("minecraft:emerald");
  await link.isQuiet();
});

test("work reaches the site once, through its outages and refusals, and the module's absence", async () => {
  const link = await createQuestLink(1000);
  const { world, api } = link;
  const { player: ann } = await link.arrive();
  const hasRead = (count) =>
    link.ticksUntil(() => expect(JSON.stringify(link.waiting())).toContain(`stone":${count}`));

  api.failOnce("drop-answer", /activity/);
  ann.work.mine("stone", 1);
  await link.reaches({ break: 1, kill: 0 });

  // A bridge that starts during the outage reads the game without the site's state.
  api.goDown();
  ann.work.mine("stone", 2);
  await hasRead(2);
  await link.kill();
  const kept = readFileSync(link.workFile);
  writeFileSync(link.workFile, "{");
  await link.start();
  await link.logs("Trouble opening the record of work");
  writeFileSync(link.workFile, kept);
  ann.work.mine("stone", 4);
  await hasRead(4);
  api.isDown = false;
  await link.reaches({ break: 7, kill: 0 });

  const bridge = link.running();
  const { site } = bridge;
  bridge.site = (route, ...rest) =>
    route.path === "/skyblock/activity"
      ? Promise.reject(new SiteError("It is too large.", 413, "too_large"))
      : site(route, ...rest);
  ann.work.mine("stone", 8);
  await hasRead(8);
  await link.logs("the site refuses the players' work: It is too large.");
  bridge.site = site;
  await link.reaches({ break: 15, kill: 0 });
  await until(() => expect([...bridge.warnings.keys()]).not.toContain("skyblock_work_refused"));

  // No tick passes, so only the last reading can find these blocks.
  ann.work.place("stone", 16);
  await turnOff(world, "skyblock");
  await until(async () => expect(await link.objectives()).not.toContain("sky.stat."));
  await link.ticksUntil(() => expect(link.skyJournal().hasHosted).toBe(false));
  ann.kill("zombie", 50);
  await turnOn(world, "skyblock");
  await link.ready();
  await link.travel(ann, "goHome");
  await link.isCounting();
  ann.work.mine("stone", 17);
  await link.reaches({ break: 16, kill: 0 });
  expect(link.logged.join("\n")).not.toContain("Trouble counting");
});

test("a kill in the sky drops the packs of the Overworld", async () => {
  const link = await createQuestLink(4);
  const { player: ann } = await link.arrive();
  const farm = { name: "Farm", package_drop_chance: 1, environments: ["NORMAL"] };
  await link.world.publish({ groups: JSON.stringify({ farm, end: { name: "End" } }) });
  ann.kill("pig");
  await link.ticksUntil(async () =>
    expect(await link.world.vault(ann.uuid)).toMatchObject({ "pack:farm_pack": 1 }),
  );
});
