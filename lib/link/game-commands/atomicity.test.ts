import { sql } from "drizzle-orm";
import { expect, test } from "vitest";
import { grantWithReason, takeDownListing } from "@/lib/admin/moderation/staff-actions";
import { markRead } from "@/lib/core/inbox/inbox";
import { buyNow } from "@/lib/features/market/auctions/buy-now";
import { closeAuctions } from "@/lib/features/market/auctions/close-auctions";
import { cancelListing, cancelOrder, expireOffers } from "@/lib/features/market/close-offer";
import { transferMoney } from "@/lib/features/market/transfer-money";
import { setWish } from "@/lib/features/market/wishlist";
import { openPacks } from "@/lib/features/packs/open-packs";
import { recycleCards } from "@/lib/features/recycling/recycle-cards";
import { buyFromShop } from "@/lib/features/shop/buy-from-shop";
import { finishDueTrades } from "@/lib/features/trades/finish-trades";
import { requestTrade } from "@/lib/features/trades/request-trade";
import { auction, bid, takeDown } from "@/test/auctions";
import {
  act,
  asOperator,
  buy,
  confirm,
  COW,
  expectSound,
  fill,
  FOX,
  freeze,
  HOUR,
  list,
  order,
  PACK,
  PIG,
  reverse,
  snapshot,
  stack,
  step,
  tablesOf,
  viaServer,
} from "@/test/economy";
import { createWorld } from "@/test/world";
import { deposit, withdraw } from "./custody";
import { recordEvents } from "./record-events";

/**
 * Returns a function that makes the n-th next write fail. A sequence counts the writes, since a
 * rollback does not reset it.
 */
async function installTripwire(db) {
  const run = (statement) => db.execute(sql.raw(statement));
  await run("create sequence writes_left minvalue -1000000 maxvalue 1000 increment -1 start -1");
  await run(`create function trip() returns trigger language plpgsql as $$ begin
    if nextval('writes_left') = 0 then raise exception 'tripped'; end if; return null; end $$`);
  for (const table of await tablesOf(db)) {
    await run(`create trigger trip after insert or update or delete on "${table}"
      for each statement execute function trip()`);
  }
  return (n) => run(`select setval('writes_left', ${n})`);
}

test("an error after any write of any command changes nothing", { timeout: 180_000 }, async () => {
  const world = await createWorld();
  const alice = await world.join("Alice", { [COW]: 20, [PACK]: 1, dust: 500, money: 500 });
  const bob = await world.join("Bob", { [PIG]: 5, dust: 500 });
  const failAt = await installTripwire(world.db);

  /** Fails the command's first write, then its second, and so on until the command succeeds. */
  async function survives(name, command) {
    const before = await snapshot(world.db);
    for (let write = 1; ; write++) {
      await failAt(write);
      try {
        const answer = await command();
        await failAt(-1);
        expect(write, `${name} writes`).toBeGreaterThan(2);
        return answer;
      } catch (error) {
        if (error.cause?.message !== "tripped") throw error;
        expect(await snapshot(world.db), `${name}, write ${write}`).toEqual(before);
      }
    }
  }
  const byPlayer = (name, ...call) => survives(name, () => act(world, ...call));
  const reason = "Checked";

  await byPlayer("wish", setWish, bob, { asset: COW, wished: true });
  const seen = await survives("list", () => list(world, alice, COW, 100));
  const { operation } = await survives("buy", () => buy(world, bob, seen));
  await survives("reverse", () => reverse(world, operation));
  await byPlayer("cancel", cancelListing, alice, {
    id: (await list(world, alice, COW, 5)).listing,
  });
  const { listing: id } = await list(world, alice, COW, 5);
  await survives("takedown", () => takeDownListing(world, asOperator(), { id, reason }));

  await order(world, bob, COW, 20);
  const placed = await survives("order", () => order(world, bob, COW, 10, 3));
  await survives("fill", () => fill(world, alice, COW, 30, 2));
  await byPlayer("cancel an order", cancelOrder, bob, placed);

  const carol = await world.join("Carol", { dust: 500 });
  const lot = await survives("auction", () => auction(world, alice));
  await bid(world, bob, lot, 100);
  await survives("outbid", () => bid(world, carol, lot, 200));
  await survives("raise", () => bid(world, carol, lot, 300));
  world.advance(HOUR);
  await survives("close", () => closeAuctions(world));
  const rigged = await auction(world, alice);
  await bid(world, bob, rigged, 100);
  await survives("auction takedown", () => takeDown(world, rigged));
  await byPlayer("buy now", buyNow, carol, {
    auction: await auction(world, alice, { buyNow: 100 }),
    price: 100,
  });

  await byPlayer("transfer", transferMoney, alice, { to: "Bob", amount: 5 });
  await byPlayer("shop", buyFromShop, alice, { ...stack(FOX), price: 40, currency: "dust" });
  await byPlayer("recycle", recycleCards, alice, { cards: [stack(COW, 4)] });
  await byPlayer("open", openPacks, alice, { asset: PACK });
  await byPlayer("mark read", markRead, alice, { upTo: 1000 });
  await survives("withdraw", () => viaServer(world, withdraw, alice, stack(COW)));
  await survives("deposit", () => viaServer(world, deposit, bob, stack(COW, 2)));
  await survives("grant", () =>
    grantWithReason(world, asOperator(), bob, { ...stack(FOX), reason }),
  );
  const kill = { type: "kill", entity: "COW", environment: "NORMAL", direct: true };
  const events = [{ ...kill, id: "kill", player: { uuid: bob, name: "Bob" } }];
  await survives("kill", () =>
    recordEvents({ ...world, random: () => 0 }, world.server, { events }),
  );

  const trade = await byPlayer("request", requestTrade, alice, {
    partner: bob,
    give: [stack(COW)],
  });
  await survives("accept", () => step(world, bob, trade.id, "accept"));
  await survives("give", () => step(world, bob, trade.id, "give", { items: [stack(PIG)] }));
  await survives("confirm", () => confirm(world, alice, trade.id));
  await confirm(world, bob, trade.id);
  world.advance(3000);
  await survives("swap", () => finishDueTrades(world));

  for (const offer of [list, order]) {
    await offer(world, alice, COW, 5);
    world.advance(48 * HOUR);
    await survives("expire", () => expireOffers(world));
  }
  await survives("freeze", () => freeze(world, alice));
  await expectSound(world);
});
