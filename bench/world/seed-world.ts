import assert from "node:assert/strict";
import path from "node:path";
import { sql } from "drizzle-orm";
import { PACKAGE_ROOT } from "@/bin/checkout";
import { keepTotals } from "@/lib/admin/dashboard/keep-totals";
import { publishConfig } from "@/lib/admin/publishing/publish-config";
import { liveCatalog } from "@/lib/content/config/versions";
import { assets } from "@/lib/core/ledger/tables";
import { refreshLeaderboards } from "@/lib/features/leaderboards/refresh";
import { followEnvironmentKey } from "@/lib/link/servers/environment-key";
import { OPERATOR } from "@/lib/platform/base/actor";
import { pickOne, secureRandom } from "@/lib/platform/base/random";
import { newToken } from "@/lib/platform/base/tokens";
import type { Context } from "@/lib/platform/db/context";
import { migrate } from "@/lib/platform/db/migrate";
import { Chronicle } from "./chronicle";
import { worldConfig } from "./config";
import { DERIVED_ROWS } from "./derived";
import { regularsIn, type Size } from "./people";
import { arrive, buyBooster, hunt, list, order, sell, trade } from "./scenes";
import { withoutIndexes, type Store } from "./store";

const SCENES = [hunt, hunt, hunt, hunt, hunt, sell, sell, sell, trade, buyBooster];
const LISTINGS_PER_ORDER = 10;
const ENTRIES_PER_COPY = 20_000;

/**
 * Open offers are made in this final share of the history. It is shorter than an offer's lifetime,
 * so none of them has expired.
 */
const LAST_DAY = 0.01;

async function writeHistory(world: Chronicle): Promise<void> {
  const { size, players, random } = world;
  const regulars = players.slice(0, regularsIn(size));
  let copied = 0;
  async function advance() {
    if (world.entries - copied < ENTRIES_PER_COPY) return;
    copied = world.entries;
    await world.rows.flush();
  }

  for (const player of regulars) {
    arrive(world, player);
    await advance();
  }
  // A tenth of all play happens on the last day, along with every open offer. The listings are
  // spread evenly over the regulars, because a player may only have so many.
  const first = world.entries;
  const play = size.entries - first - 2 * size.listings * (1 + 1 / LISTINGS_PER_ORDER);
  for (let played = 0, open = 0, next = 0; played < play; await advance()) {
    const before = world.entries;
    pickOne(random, SCENES)(world);
    played += world.entries - before;
    const ofLastDay = Math.min(1, 1 - 10 * (1 - played / play));
    world.moveTo(
      ofLastDay > 0 ? 1 - LAST_DAY * (1 - ofLastDay) : (played / play / 0.9) * (1 - LAST_DAY),
    );
    while (open < size.listings * ofLastDay) {
      if (!list(world, regulars[next++ % regulars.length] ?? "", "open")) continue;
      if (++open % LISTINGS_PER_ORDER === 0) order(world, pickOne(random, regulars));
    }
  }
  await world.close();
}

/** Fills an empty database with 90 days of play. Returns the site's context and its server key. */
export async function seedWorld(store: Store, size: Size) {
  const { db } = store;
  const context: Context = { db, now: () => new Date(), random: secureRandom, siteUrl: "" };
  const key = newToken();
  await migrate(db, path.join(PACKAGE_ROOT, "drizzle"));
  await publishConfig(context, OPERATOR, { files: await worldConfig(), note: "" });
  await followEnvironmentKey(context, key);
  const catalog = await liveCatalog(db);
  assert.ok(catalog.objectives.size > 0, "Kills must have objectives to advance.");
  const assetIds = new Map((await db.select().from(assets)).map(({ id, name }) => [name, id]));

  await withoutIndexes(db, async () => {
    await writeHistory(new Chronicle(store, size, catalog, assetIds, Date.now()));
    await db.execute(sql`analyze`);
    for (const statement of DERIVED_ROWS) await db.execute(statement);
  });
  await db.execute(sql`vacuum analyze`);
  await refreshLeaderboards(context);
  // Otherwise the site would be counting its past days while it is measured.
  await keepTotals(context);
  await db.execute(sql`vacuum analyze standings, player_activity, daily_flows, daily_drops`);
  return { context, key };
}
