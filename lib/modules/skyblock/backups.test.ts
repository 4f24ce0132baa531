import path from "node:path";
import { expect, test } from "vitest";
import { loadBackup } from "@/lib/admin/backups/load-backup";
import { takeBackup } from "@/lib/admin/backups/take-backup";
import { findServer } from "@/lib/core/auth/server-keys";
import { requirePlayer } from "@/lib/core/players/queries";
import { checkLedger } from "@/lib/link/game-commands/check-ledger";
import { DAY_MS, HOUR_MS } from "@/module-kit/shared";
import { contentOf, PROGRAM, rowsOf, scratchFolder } from "@/test/backups";
import { turnOn } from "@/test/modules";
import { withSkyHelpers } from "@/test/skyblock";
import { createDatabase, createWorld, refusal, SERVER_KEY } from "@/test/world";
import { skyblock } from ".";
import { recordReadings } from "./activity/record-readings";
import { claimMilestones } from "./milestones/claim";
import { claimQuests } from "./quests/claim";
import { walletOf } from "./rewards/wallets";
import { openWar } from "./war/commands";

/** From the release that had islands and no seasons. Ann and Bob of Amber have reached level 5. */
const BEFORE_SEASONS = "test/fixtures/skyblock-islands.gz";

const LOG = "minecraft:oak_log";
const FISHING = JSON.stringify({
  quests: {
    fish: { min: 10, max: 10 },
    ...Object.fromEntries(
      ["break", "harvest", "craft", "kill", "breed"].map((type) => [type, { enabled: false }]),
    ),
  },
});

/** A site that starts on the restored file, and so has nothing in memory. */
async function restored(world, file) {
  const { db } = await createDatabase();
  await loadBackup(db, PROGRAM, file);
  Object.assign(world, { db, server: await findServer(db, SERVER_KEY) });
  await turnOn(world, "skyblock");
}

async function runJobs(world) {
  for (const { run } of skyblock.jobs) await run(world);
}

test("a backup from before seasons gains them, and a later one pays nothing twice", async () => {
  const world = withSkyHelpers(await createWorld());
  await restored(world, BEFORE_SEASONS);
  const { uuid: ann } = await requirePlayer(world.db, "Ann");
  const { uuid: bob } = await requirePlayer(world.db, "Bob");
  await runJobs(world);
  expect(await walletOf(world.db, bob)).toEqual({ coins: 10_000, credits: 0 });
  expect((await world.state()).rules).toMatchObject({ season: { number: 1 }, war: null });

  await world.publish({ "skyblock.yml": FISHING });
  world.advance(DAY_MS);
  const send = (id, uuid, rises) => {
    const readings = [{ id, at: world.now().toISOString(), players: [{ uuid, rises }] }];
    return recordReadings(world, world.server, { readings });
  };
  const fish = (count) => ({ custom: { "minecraft:fish_caught": count } });
  const logs = (count) => ({ mined: { [LOG]: count }, picked_up: { [LOG]: count } });
  await send("seq:a:1", ann, { ...fish(10), ...logs(50) });
  await send("seq:a:2", bob, { ...fish(6), used: { [LOG]: 20 } });
  await world.act(ann, claimQuests);
  await world.act(ann, claimMilestones);
  await openWar(world, world.asServer(), { reason: "The weekend" });
  await runJobs(world);

  const file = path.join(scratchFolder(), "site.gz");
  await takeBackup(world.db, PROGRAM, file);
  const [content, { rules }] = [await contentOf(world.db), await world.state()];
  const wallet = await walletOf(world.db, ann);
  await restored(world, file);
  expect(await contentOf(world.db)).toEqual(content);
  expect((await world.state()).rules).toEqual(rules);

  expect(await send("seq:a:1", ann, logs(50))).toEqual({ accepted: 0, repeated: 1 });
  await expect(world.act(ann, claimQuests)).rejects.toEqual(refusal("sky_no_quest_done"));
  await expect(world.act(bob, claimMilestones)).rejects.toEqual(refusal("sky_no_milestone"));
  await send("seq:a:3", bob, { ...fish(4), ...logs(25) });
  expect(await world.act(bob, claimQuests)).toMatchObject({ quests: 1 });
  world.advance(3 * HOUR_MS);
  await runJobs(world);
  expect(await walletOf(world.db, ann)).toEqual(wallet);
  const bonuses = `select sum(amount)::int as items
    from ledger_entries join ledger_operations as paid on paid.id = operation_id
    where kind = 'sky_bonus' and amount > 0`;
  // Ann was owed 10, and only 5 of Bob's logs went beyond those that he had placed.
  expect(await rowsOf(world.db, bonuses)).toEqual([{ items: 10 + 1 }]);
  expect((await world.state()).rules.war).toBeNull();
  expect(await checkLedger(world.db)).toEqual({ ok: true, faults: [] });
});
