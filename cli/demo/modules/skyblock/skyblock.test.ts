// @module-tag slow
import { expect, test } from "vitest";
import { CAST } from "@/cli/demo/cast";
import { recordEvents } from "@/lib/link/game-commands/record-events";
import { readEconomy } from "@/lib/modules/skyblock/admin/economy";
import { questsOf } from "@/lib/modules/skyblock/quests/queries";
import { quests } from "@/lib/modules/skyblock/quests/tables";
import { loadCalendar } from "@/lib/modules/skyblock/seasons/calendar";
import { loadSky } from "@/lib/modules/skyblock/store/sky";
import { sum } from "@/module-kit/shared";
import { liveCatalog } from "@/module-kit/site";
import { createSkyWorld } from "@/test/skyblock";
import { seedSkyblock } from "./seed";
import { SETTLERS, VISITOR } from "./settlers";

test("the past is seeded once, leaves the visitor a quest to claim, and adds up for the admin", async () => {
  const world = await createSkyWorld({ isHosted: false });
  const { db, server } = world;
  const events = CAST.map((player) => ({ type: "join", id: crypto.randomUUID(), player }));
  await recordEvents(world, server, { events });
  await seedSkyblock(world);
  await seedSkyblock(world);

  const [now, catalog] = [world.now(), await liveCatalog(db)];
  const sky = await loadSky(db, now);
  expect(await loadCalendar(db, sky, now)).toHaveLength(4);
  expect(sky.war).toMatchObject({ id: 1, isClosed: true });
  const { today, waiting } = (await questsOf(db, sky, catalog, now, [VISITOR])).get(VISITOR);
  expect(today.map(({ state }) => state)).toEqual(["done", "open", "open", "open"]);
  expect(waiting).toBe(1);

  const dealt = await db.select().from(quests);
  const economy = await readEconomy(db, 4);
  expect(economy).toMatchObject({
    grantedCents: SETTLERS.length * 10_000,
    credits: sum(dealt.map(({ claimedAt, credits }) => (claimedAt ? credits : 0))),
    quests: dealt.filter(({ finishedAt }) => finishedAt).length,
  });
  expect(economy.bonus).toBeGreaterThan(0);
  expect(economy.bonus).toBeLessThan(economy.produced / 5);
});
