import { readFileSync } from "node:fs";
import { sql } from "drizzle-orm";
import { expect, test } from "vitest";
import { transferMoney } from "@/lib/features/market/transfer-money";
import { noticesFor } from "@/lib/features/profiles/notices";
import { finishDueTrades } from "@/lib/features/trades/finish-trades";
import { act, agreeTrade, COW, FOX, logOf, reverse, sell, stack, viewTrade } from "@/test/economy";
import { createWorld } from "@/test/world";
import { readInbox } from "./inbox";

/** A trade, a sale for money and a transfer, all three reversed in the same instant. */
async function reverseThreeDeals() {
  const world = await createWorld();
  const dan = await world.join("Dan", { [COW]: 2 });
  const bea = await world.join("Bea", { [FOX]: 1, money: 900 });
  const trade = await agreeTrade(world, dan, bea, [stack(COW)], [stack(FOX)]);
  world.advance(3000);
  await finishDueTrades(world);
  await sell(world, dan, bea, COW, 100, 1, "money");
  await act(world, transferMoney, bea, { to: dan, amount: 5 });
  for (const kind of ["trade", "sale", "transfer"])
    await reverse(world, (await logOf(world, { kind }))[0].id);
  return { world, dan, bea, trade };
}

test("a reversal's notice names the deal, the other player and what moved", async () => {
  const { world, bea, trade } = await reverseThreeDeals();
  const notice = (kind, isFirstParty, got, gave) => ({
    kind: "reversed",
    other: { name: "Dan" },
    trade: kind === "trade" ? trade : null,
    operation: { reverses: { kind, isFirstParty }, got, gave },
  });
  expect((await readInbox(world.db, bea)).rows.slice(0, 4)).toMatchObject([
    notice("transfer", true, [stack("money", 5)], []),
    notice("sale", false, [stack("money", 100)], [stack(COW)]),
    notice("trade", false, [stack(FOX)], [stack(COW)]),
    { kind: "trade_completed", trade, operation: { got: [stack(COW)], gave: [stack(FOX)] } },
  ]);
  expect((await viewTrade(world, bea, trade)).reversal).toEqual({
    at: world.now(),
    got: [stack(FOX)],
    gave: [stack(COW)],
  });
});

test("notices stored without their operation are linked to it by the migration", async () => {
  const { world, dan, bea } = await reverseThreeDeals();
  const inboxes = async () => [await readInbox(world.db, dan), await readInbox(world.db, bea)];
  const linked = await inboxes();
  await world.db.execute(sql`update notifications set operation_id = null`);
  const migration = readFileSync("drizzle/0007_trade_changes_and_notice_operations.sql", "utf8");
  for (const statement of migration.split("--> statement-breakpoint"))
    if (statement.includes('UPDATE "notifications"')) await world.db.execute(sql.raw(statement));
  expect(await inboxes()).toEqual(linked);
});

test("without money, the bell counts the notices that the inbox shows", async () => {
  const { world, dan, bea } = await reverseThreeDeals();
  for (const player of [dan, bea]) {
    const { rows } = await readInbox(world.db, player, undefined, { withMoney: false });
    // Two notices each are only about money. Dan's are the transfer and its reversal. Bea's are the
    // grant of her money and that same reversal.
    expect(rows).toHaveLength((await noticesFor(world.db, player)).unread - 2);
    expect(await noticesFor(world.db, player, { withMoney: false })).toMatchObject({
      unread: rows.length,
    });
  }
});
