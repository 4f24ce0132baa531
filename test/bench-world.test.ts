// @module-tag slow
import { sql } from "drizzle-orm";
import { expect, onTestFinished, test } from "vitest";
import { castOf } from "@/bench/world/cast";
import { FULL_COLLECTION } from "@/bench/world/config";
import { scaled, USUAL } from "@/bench/world/people";
import { seedWorld } from "@/bench/world/seed-world";
import { postgresStore } from "@/bench/world/store";
import { readLeaderboard } from "@/lib/features/leaderboards/queries";
import { buyListing } from "@/lib/features/market/buy-listing";
import { checkLedger } from "@/lib/link/game-commands/check-ledger";
import { createDatabase, describeOnPostgres } from "./world";

describeOnPostgres("the benchmark's world", () => {
  test("has its stated size, passes the ledger check, and can be played", async () => {
    const size = scaled(USUAL, 0.02);
    const store = await postgresStore((await createDatabase("postgres")).url);
    onTestFinished(() => store.close());
    const { context } = await seedWorld(store, size);
    const { db } = context;
    const { visitors, stock, catalog } = await castOf(context, size);

    const [counts] = await db.execute(sql`select
      (select count(*)::int from players) as players,
      (select count(*)::int from ledger_entries) as entries`);
    expect([counts.players, stock.length]).toEqual([size.players, size.listings]);
    expect(counts.entries / size.entries).toBeCloseTo(1, 2);
    const shown = catalog.groups.get(FULL_COLLECTION).cards.filter(({ secret }) => !secret);
    expect(shown).toHaveLength(45);
    expect((await readLeaderboard(db, "cards", 1)).rows).toHaveLength(50);

    const { seller, ...terms } = stock[0];
    const { uuid } = visitors.find((visitor) => visitor.uuid !== seller);
    const caller = { actor: { kind: "player", id: uuid }, idempotencyKey: "first" };
    await buyListing(context, caller, uuid, terms);
    expect(await checkLedger(db)).toEqual({ ok: true, faults: [] });
  });
});
