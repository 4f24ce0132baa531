// @module-tag slow
import path from "node:path";
import { isNotNull, sql } from "drizzle-orm";
import { expect, test } from "vitest";
import { loadBackup } from "@/lib/admin/backups/load-backup";
import { takeBackup } from "@/lib/admin/backups/take-backup";
import { readAuditLog } from "@/lib/admin/moderation/audit-log";
import { publishConfig } from "@/lib/admin/publishing/publish-config";
import { renameEntry } from "@/lib/content/config/edit/references";
import { latestVersion, liveCatalog } from "@/lib/content/config/versions";
import { saveActivity } from "@/lib/core/activity/record-activity";
import { readInbox } from "@/lib/core/inbox/inbox";
import { news } from "@/lib/core/news/tables";
import { OPERATOR } from "@/lib/platform/base/actor";
import { chooseMode } from "@/lib/tcg-plugin/mirror/mode";
import { PROGRAM, scratchFolder } from "@/test/backups";
import {
  asOperator,
  codeOf,
  expectSound,
  freeze,
  HOUR,
  logOf,
  reverse,
  stack,
} from "@/test/economy";
import { onTwoInstances } from "@/test/outcomes";
import { cardsOf, createFarm, farm, give } from "@/test/progression";
import { createDatabase, describeOnPostgres, ENGINES } from "@/test/world";
import { listGiveaways, startGiveaway, stopGiveaway } from "./giveaways";
import { handOutBatch, handOutGiveaways } from "./hand-out";

const NO_REWARDS = { config: { milestones: {} } };
const texts = { en: "Happy new year!" };

async function setUp(count, engine?) {
  const world = await createFarm(NO_REWARDS, engine);
  const players = [];
  for (let index = 0; index < count; index++) players.push(await world.join(`Player${index}`));
  return {
    world,
    players: players.sort(),
    start: async (stacks, more = {}) =>
      (await startGiveaway(world, asOperator(), { texts, stacks, ...more })).id,
    amounts: (asset) =>
      Promise.all(players.map(async (one) => (await world.vault(one))[asset] ?? 0)),
    latest: async () => (await listGiveaways(world.db, await liveCatalog(world.db))).rows[0],
  };
}

test.each(ENGINES)(
  "a gift reaches everyone once, and is reversed by player (%s)",
  async (engine) => {
    const { world, players, amounts, latest } = await setUp(4, engine);
    const [collector, frozen, rich] = players;
    await give(world, collector, "card:cow", "card:hen", "card:ram");
    await freeze(world, frozen);
    const [caller, stacks] = [asOperator(), [stack("card:pig", 2), stack("money", 500)]];
    await Promise.all([1, 2].map(() => startGiveaway(world, caller, { texts, stacks })));
    world.advance(1);
    const newcomer = await world.join("Newcomer");
    const logged = await logOf(world);
    await handOutGiveaways(world);
    await handOutGiveaways(world);

    expect([await amounts("card:pig"), await world.vault(newcomer)]).toEqual([[2, 2, 2, 2], {}]);
    expect(await latest()).toMatchObject({ state: "finished", reached: 4, expected: 4 });
    expect(await amounts("dust")).toEqual([101_000, 0, 0, 0]);
    expect([
      await world.db.$count(news),
      await world.db.$count(news, isNotNull(news.announceAt)),
    ]).toEqual([2, 0]);
    expect(await logOf(world)).toEqual(logged);
    const [notice] = (await readInbox(world.db, rich)).rows;
    expect(notice).toMatchObject({
      kind: "giveaway",
      message: { texts },
      operation: { got: stacks },
    });

    await reverse(world, notice.operation.id);
    expect(await amounts("card:pig")).toEqual([2, 2, 0, 2]);
    await expectSound(world);
  },
);

test("a gift follows a rename, waits out what forbids it, and can be stopped", async () => {
  const { world, start, amounts, latest } = await setUp(6);
  const id = await start([stack("card:pig"), stack("money")]);
  const serveOne = () => handOutBatch(world, id, 1);
  const publish = (more) => publishConfig(world, OPERATOR, { note: "", ...more });
  await serveOne();
  const { id: base, files } = await latestVersion(world.db);
  const rename = { kind: "cards", from: "pig", to: "hog" };
  await publish({ files: renameEntry(files, rename), base, renames: [rename] });
  await serveOne();
  expect((await readAuditLog(world.db, {})).rows).toMatchObject([
    { action: "config_published" },
    { action: "giveaway", detail: { count: 6 }, gifts: [stack("card:hog"), stack("money")] },
  ]);

  const cards = cardsOf("farm", "hog", "cow", "hen", "ram");
  const obstacles = {
    money: () => publish({ files: farm({ cards, config: { money: { enabled: false } } }) }),
    item: () => publish({ files: farm({ ...NO_REWARDS, cards: cardsOf("farm", "cow", "hen") }) }),
    mirror: () => chooseMode(world, OPERATOR, "mirror"),
  };
  const refusals = { money: "money_disabled", item: "unknown_asset", mirror: "mirror_mode" };
  for (const [obstacle, raise] of Object.entries(obstacles)) {
    const { reached } = await latest();
    await raise();
    await handOutGiveaways(world);
    expect(await latest()).toMatchObject({ state: "running", obstacle, reached });
    expect(await codeOf(start([stack("card:hog"), stack("money")]))).toBe(refusals[obstacle]);
    await chooseMode(world, OPERATOR, "own");
    await publish({ files: farm({ ...NO_REWARDS, cards }) });
    await serveOne();
  }
  await stopGiveaway(world, asOperator(), { id });
  await handOutGiveaways(world);
  expect(await amounts("card:hog")).toEqual([1, 1, 1, 1, 1, 0]);
  expect(await latest()).toMatchObject({ state: "stopped", reached: 5 });
  await expectSound(world);
});

test("a gift goes on after a failed batch, and after a restore", async () => {
  const { world, players, start, amounts } = await setUp(4);
  const id = await start([stack("dust", 7)]);
  await handOutBatch(world, id, 2);
  // The batch fails at its last write, after the ledger's.
  await world.db.execute(sql`alter table giveaways add constraint crash check (reached < 3)`);
  await expect(handOutGiveaways(world)).rejects.toThrow();
  await world.db.execute(sql`alter table giveaways drop constraint crash`);
  expect(await amounts("dust")).toEqual([7, 7, 0, 0]);

  const file = path.join(scratchFolder(), "halfway.gz");
  await takeBackup(world.db, PROGRAM, file);
  const restored = { ...world, db: (await createDatabase()).db };
  await loadBackup(restored.db, PROGRAM, file);
  await handOutGiveaways(restored);
  for (const player of players)
    expect((await readInbox(restored.db, player)).rows).toMatchObject([
      { operation: { got: [stack("dust", 7)] } },
    ]);
  await expectSound(restored);
});

test("a gift leaves out those not seen lately, and a vault that is full", async () => {
  const { world, players, start, amounts } = await setUp(3);
  const [, back, full] = players;
  world.advance(30 * 24 * HOUR);
  for (const player of [back, full]) await world.join("Back", {}, player);
  await saveActivity(world);
  await give(world, full, "dust");
  await world.db.execute(sql`update balances set amount = 1e15`);
  await start([stack("dust", 5)], { seenWithinDays: 7 });
  await handOutGiveaways(world);
  expect(await amounts("dust")).toEqual([0, 5, 1e15]);
});

describeOnPostgres("on two instances", () => {
  test("nobody is served twice", async () => {
    const { world, start, amounts, latest } = await setUp(12);
    const id = await start([stack("dust", 3)]);
    await onTwoInstances(world, 8, async (instance) => {
      while ((await latest()).state === "running") await handOutBatch(instance, id, 2);
    });
    expect(await amounts("dust")).toEqual(Array(12).fill(3));
    await expectSound(world);
  });
});
