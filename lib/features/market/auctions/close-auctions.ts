import { and, inArray, lte, or, sql, type SQL } from "drizzle-orm";
import { z } from "zod";
import { currenciesOf, findCard, findOpenable, type Catalog } from "@/lib/content/catalog/catalog";
import { expectVersion, latestVersion, liveCatalog } from "@/lib/content/config/versions";
import { jobTurn, type Turn } from "@/lib/core/ledger/command";
import { escrowOf } from "@/lib/core/ledger/rules";
import { assetIdsOf } from "@/lib/core/ledger/tables";
import { barredAmong, isOfTradableKind, suspendedKinds } from "@/lib/core/module-api/tradable";
import { CURRENCIES, type Asset, type Currency } from "@/lib/platform/base/asset";
import { marketOf } from "@/lib/platform/base/markets";
import { isRefusal } from "@/lib/platform/base/refusal";
import { workThrough } from "@/lib/platform/base/work-through";
import type { Context } from "@/lib/platform/db/context";
import type { Db } from "@/lib/platform/db/database";
import { queryRows } from "@/lib/platform/db/raw";
import { siteMode } from "@/lib/platform/db/site-mode";
import { refund } from "./bid-funds";
import { returnAuction, sellAuction } from "./end-auction";
import { lockAuction, lockParties } from "./lock-auction";
import { auctions } from "./tables";

const CLOSED_PER_RUN = 200;

/** What the site can deal in now. While it mirrors a plugin, that is nothing. */
async function dealable(db: Db, catalog: Catalog) {
  const suspended = await suspendedKinds(db);
  const currencies: Currency[] = (await siteMode(db)) === "mirror" ? [] : currenciesOf(catalog);
  return {
    currency: (currency: Currency) => currencies.includes(currency),
    item: (asset: Asset) =>
      Boolean(findCard(catalog, asset) ?? findOpenable(catalog, asset)) ||
      isOfTradableKind(asset, suspended),
  };
}

/** Decides under the auction's lock, since a late bid or another instance may have come first. */
async function closeIfOver(turn: Turn, id: number): Promise<unknown> {
  const auction = await lockAuction(turn, id);
  const { state, asset, currency, endsAt, leader, leaderMax, price } = auction;
  if (state !== "open") return;
  const canDeal = await dealable(turn.tx, turn.catalog);
  const isBarred = (await barredAmong(turn.tx, [asset])).has(asset);
  if (isBarred || !canDeal.item(asset) || !canDeal.currency(currency))
    return returnAuction(turn, auction, "unavailable");
  if (endsAt > turn.now) return;
  if (!leader) return returnAuction(turn, auction, null);
  if ((await lockParties(turn, auction)).length > 0) return returnAuction(turn, auction, "frozen");
  await sellAuction(turn, auction, { buyer: leader, price, fundsFrom: escrowOf(leader) });
  if (leaderMax > price) await refund(turn, auction, leader, leaderMax - price);
}

/** Closes one auction if it is over, or cancels it if it could not end in a sale. */
export async function closeAuction(context: Context, id: number): Promise<void> {
  try {
    await jobTurn(context, (turn) => closeIfOver(turn, id));
  } catch (error) {
    if (!isRefusal(error)) throw error;
    // A rename was published meanwhile. The next run has the new catalog.
    if (error.code === "config_changed") return;
    if (error.code !== "balance_too_large") throw error;
    // The seller's vault cannot take the payment.
    await jobTurn(context, async (turn) => {
      const auction = await lockAuction(turn, id);
      if (auction.state === "open") await returnAuction(turn, auction, "unavailable");
    });
  }
}

const openWhere = (db: Db, condition: SQL | undefined) =>
  db
    .select({ id: auctions.id })
    .from(auctions)
    .where(and(sql`state = 'open'`, condition))
    .orderBy(auctions.endsAt, auctions.id);

/** The open auctions whose item or currency the site can no longer deal in. */
async function findStranded({ db, now }: Context) {
  // A module is on or off as a whole, so one of its assets stands for all the others.
  const offered = await queryRows(
    db,
    z.object({ asset: z.custom<Asset>(), currency: z.enum(CURRENCIES) }),
    sql`
      select name as asset, currency
      from (select min(asset_id) as asset_id, currency from auctions where state = 'open'
        group by currency, market, case when market = 'cards' then asset_id end) as offered
      join assets on assets.id = asset_id`,
  );
  if (offered.length === 0) return [];
  const canDeal = await dealable(db, await liveCatalog(db, now()));
  const items = offered.map(({ asset }) => asset).filter((asset) => !canDeal.item(asset));
  const currencies = CURRENCIES.filter((currency) => !canDeal.currency(currency));
  if (items.length === 0 && offered.every(({ currency }) => canDeal.currency(currency))) return [];
  return openWhere(
    db,
    or(
      inArray(auctions.assetId, assetIdsOf(items)),
      inArray(
        auctions.market,
        items.map(marketOf).filter((market) => market !== "cards"),
      ),
      inArray(auctions.currency, currencies),
    ),
  );
}

/** Closes the auctions whose time is up, and cancels those that could not end in a sale. */
export async function closeAuctions(context: Context): Promise<void> {
  const { db } = context;
  const due = await openWhere(db, lte(auctions.endsAt, context.now()));
  const stranded = await findStranded(context);
  // This instance's catalog may be a second old. It must not cancel the auction of a card that was
  // only just added.
  if (stranded.length > 0) expectVersion(db, (await latestVersion(db))?.id ?? 0);
  await workThrough([...due, ...stranded], CLOSED_PER_RUN, ({ id }) => closeAuction(context, id));
}
