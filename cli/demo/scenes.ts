import { freezePlayer } from "@/lib/admin/moderation/staff-actions";
import { findActiveAccount } from "@/lib/core/auth/accounts";
import { DEMO_NAMES } from "@/lib/core/auth/demo-sign-in";
import { accountActor } from "@/lib/core/auth/sessions";
import { holdingsOf } from "@/lib/core/binder/queries";
import { hasFound, rarestFirst } from "@/lib/core/binder/rules";
import { markRead, readInbox } from "@/lib/core/inbox/inbox";
import { markRewardsSeen, unseenRewards } from "@/lib/core/progression/earned";
import { titlesOf, wearTitle } from "@/lib/core/progression/titles";
import { buyListing } from "@/lib/features/market/buy-listing";
import { listItem } from "@/lib/features/market/list-item";
import { placeOrder } from "@/lib/features/market/place-order";
import { transferMoney } from "@/lib/features/market/transfer-money";
import { setWish } from "@/lib/features/market/wishlist";
import { setPrivacy, setShowcase } from "@/lib/features/profiles/preferences";
import { requestTrade } from "@/lib/features/trades/request-trade";
import { deposit, withdraw } from "@/lib/link/game-commands/custody";
import { cardAsset, type Asset } from "@/lib/platform/base/asset";
import { MAX_SHOWCASED } from "@/lib/platform/base/limits";
import { pickOne } from "@/lib/platform/base/random";
import { CAST, castMember, type SimulatedPlayer } from "./cast";
import { give, hunt } from "./collecting";
import { agree, attemptAs, sellSomething } from "./dealing";
import { askingPrice } from "./fair-prices";
import { once, type Stage } from "./stage";

// Scripted events, so that every page of the demo has something to show.

export async function stageSale(
  stage: Stage,
  seller: SimulatedPlayer,
  buyer: SimulatedPlayer,
  asset: Asset,
  price = askingPrice(stage, asset),
) {
  await give(stage, seller, asset, 1);
  const listing = await attemptAs(stage, seller, listItem, {
    asset,
    amount: 1,
    price,
    currency: "dust",
  });
  if (listing)
    await attemptAs(stage, buyer, buyListing, { listing: listing.id, price, currency: "dust" });
}

/** Leaves the visitor packs to open, holos to tilt, an order to fill and a trade to answer. */
export async function welcomeVisitor(stage: Stage): Promise<void> {
  const [visitor, friend] = [castMember(0), castMember(1)];
  await hunt(stage, visitor);
  for (const { asset } of stage.catalog.boosters.values()) await give(stage, visitor, asset, 2);
  for (const card of ["nature_fox", "nature_panda", "ocean_axolotl", "end_ender_dragon"]) {
    await give(stage, visitor, `holo:${card}`, 1);
  }
  await give(stage, visitor, "card:nature_fox", 3);
  await stageSale(stage, visitor, friend, "card:nature_fox");
  await sellSomething(stage, visitor);
  await attemptAs(stage, friend, placeOrder, {
    asset: "card:nature_fox",
    amount: 2,
    price: 28,
    currency: "dust",
  });

  const coveted = { asset: "card:nether_wither", amount: 1 } as const;
  await attemptAs(stage, visitor, setWish, { ...coveted, wished: true });
  await give(stage, friend, coveted.asset, 2);
  await attemptAs(stage, friend, listItem, { ...coveted, price: 640, currency: "dust" });
  const ask = [{ asset: "holo:nature_panda", amount: 1 }];
  const tip = { asset: "dust", amount: 120 } as const;
  await give(stage, friend, tip.asset, tip.amount);
  const trade = await attemptAs(stage, friend, requestTrade, {
    partner: visitor.uuid,
    give: [coveted, tip],
    ask,
  });
  if (trade) await agree(stage, trade.id, friend, null);
}

/**
 * Creates two cases for staff: a second account that funnels money to a main one, and a card that
 * is withdrawn once but deposited twice.
 */
export async function giveStaffWork(stage: Stage): Promise<void> {
  const { context, server } = stage;
  const [main, mule, traveller] = [castMember(-2), castMember(-1), castMember(2)];
  await give(stage, mule, "dust", 1000);
  await stageSale(stage, main, mule, "card:monstres_creeper", 450);
  for (const amount of [2500, 4000, 3000])
    await attemptAs(stage, mule, transferMoney, { to: main.uuid, amount });

  const stack = { asset: "card:nature_cow", amount: 1 } as const;
  await give(stage, traveller, stack.asset, 1);
  await withdraw(context, once(server), traveller.uuid, stack);
  await deposit(context, once(server), traveller.uuid, { ...stack, amount: 2 });

  const staff = await findActiveAccount(context.db, DEMO_NAMES.staff);
  const reason = "Simulated case: a second account feeding a first.";
  if (staff)
    await freezePlayer(context, once(accountActor(staff)), mule.uuid, { frozen: true, reason });
}

/** Sets titles, showcases and one private profile, and has one player complete a collection. */
export async function dressPlayers(stage: Stage): Promise<void> {
  const {
    context: { db },
    catalog,
  } = stage;
  for (const card of catalog.groups.get("end")?.cards ?? []) {
    if (!card.secret) await give(stage, castMember(1), `card:${card.id}`, 1);
  }
  for (const player of CAST) {
    const unlocked = (await titlesOf(db, catalog, player.uuid)).filter((title) => title.unlocked);
    if (unlocked.length > 0)
      await attemptAs(stage, player, wearTitle, {
        title: pickOne(stage.context.random, unlocked).id,
      });
    const holdings = await holdingsOf(db, player.uuid);
    const best = rarestFirst([...catalog.cards.values()]).filter(
      (card) => !card.secret && hasFound(holdings, card),
    );
    const cards = best
      .slice(0, MAX_SHOWCASED)
      .map((card) => cardAsset(card.id, hasFound(holdings, card, true)));
    await attemptAs(stage, player, setShowcase, { cards });
  }
  await attemptAs(stage, castMember(12), setPrivacy, { private: true });
}

/** Marks the visitor's rewards as seen, and all but their latest notifications as read. */
export async function catchUpOnNews(stage: Stage): Promise<void> {
  const visitor = castMember(0);
  const { db } = stage.context;
  const ids = (await unseenRewards(db, visitor.uuid)).map(({ id }) => id);
  const notice = (await readInbox(db, visitor.uuid)).rows[4];
  await attemptAs(stage, visitor, markRewardsSeen, { ids });
  if (notice) await attemptAs(stage, visitor, markRead, { upTo: notice.id });
}
