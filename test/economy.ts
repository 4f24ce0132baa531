import { randomUUID } from "node:crypto";
import { sql } from "drizzle-orm";
import { expect } from "vitest";
import { z } from "zod";
import { searchLog } from "@/lib/admin/moderation/log";
import { reverseOperation } from "@/lib/admin/moderation/reverse-operation";
import { freezePlayer } from "@/lib/admin/moderation/staff-actions";
import { liveCatalog } from "@/lib/content/config/versions";
import { readInbox } from "@/lib/core/inbox/inbox";
import { buyListing } from "@/lib/features/market/buy-listing";
import { fillOrders } from "@/lib/features/market/fill-orders";
import { listItem } from "@/lib/features/market/list-item";
import { placeOrder } from "@/lib/features/market/place-order";
import { tradesOf } from "@/lib/features/trades/queries";
import { requestTrade } from "@/lib/features/trades/request-trade";
import { stepTrade } from "@/lib/features/trades/step-trade";
import { checkLedger } from "@/lib/link/game-commands/check-ledger";
import { OPERATOR } from "@/lib/platform/base/actor";
import { queryRows } from "@/lib/platform/db/raw";

export const [COW, PIG, FOX] = ["card:nature_cow", "card:nature_pig", "card:nature_fox"];
export const [HOLO_COW, PACK] = ["holo:nature_cow", "pack:nature_pack"];
export const [SECRET, LANTERN] = ["card:nature_mooshroom", "card:halloween_lantern"];
export const HOUR = 3_600_000;

/** Settings that lift the market's limits, for a test that makes many offers. */
export const NO_LIMITS =
  "market: { max_listings: 1000, max_orders: 1000, transactions_per_minute: 1000 }\n";

export const stack = (asset, amount = 1) => ({ asset, amount });
export const asOperator = () => ({ actor: OPERATOR, idempotencyKey: randomUUID() });

/** `act` runs a command as the player. `viaServer` runs it as a game server, on their behalf. */
export const act = (world, command, player, input) =>
  command(world, world.asPlayer(player), player, input);
export const viaServer = (world, command, player, input) =>
  command(world, world.asServer(), player, input);

const offer =
  (command) =>
  (world, player, asset, price, amount = 1, currency = "dust") =>
    act(world, command, player, { asset, amount, price, currency });

export const order = offer(placeOrder);
export const fill = offer(fillOrders);

/** Lists an item, and returns the input that a buyer would pass to `buy`. */
export async function list(world, seller, asset, price, amount = 1, currency = "dust") {
  const { id } = await offer(listItem)(world, seller, asset, price, amount, currency);
  return { listing: id, price, currency };
}

export const buy = (world, buyer, seen) => act(world, buyListing, buyer, seen);
export const sell = async (world, seller, buyer, ...terms) =>
  buy(world, buyer, await list(world, seller, ...terms));

export const freeze = (world, player, frozen = true) =>
  freezePlayer(world, asOperator(), player, { frozen, reason: "Under review" });
export const reverse = (world, operation) =>
  reverseOperation(world, asOperator(), { operation, reason: "Scam" });

export const viewTrade = async (world, player, id) => (await tradesOf(world.db, player, id))[0];
export const step = (world, player, id, name, more) =>
  act(world, stepTrade, player, { id, step: name, ...more });

export async function confirm(world, player, id) {
  const { revision } = await viewTrade(world, player, id);
  return step(world, player, id, "confirm", { revision });
}

/** Makes a trade that both players have confirmed, and whose countdown has just begun. */
export async function agreeTrade(world, player, partner, give, ask = []) {
  const { id } = await act(world, requestTrade, player, { partner, give, ask });
  await step(world, partner, id, "accept");
  await confirm(world, player, id);
  await confirm(world, partner, id);
  return id;
}

export const logOf = async (world, query = {}) =>
  (await searchLog(world.db, await liveCatalog(world.db), query)).rows;

/** The player's notices, newest first, without those for the grants that set the test up. */
export const noticesOf = async (world, player) =>
  (await readInbox(world.db, player)).rows.filter(({ kind }) => kind !== "granted");

export const expectSound = async (world) =>
  expect(await checkLedger(world.db)).toEqual({ ok: true, faults: [] });

export const codeOf = (attempt) =>
  attempt.then(
    () => "ok",
    (error) => (error.name === "Refusal" ? error.code : Promise.reject(error)),
  );

export async function tablesOf(db) {
  const query = sql`select tablename::text as name from pg_tables where schemaname = 'public'`;
  return (await queryRows(db, z.object({ name: z.string() }), query)).map(({ name }) => name);
}

/** Every row of every table. */
export async function snapshot(db) {
  const selects = (await tablesOf(db)).map(
    (name) => `select '${name} ' || whole::text as line from "${name}" as whole`,
  );
  const query = sql.raw(selects.join(" union all "));
  const rows = await queryRows(db, z.object({ line: z.string() }), query);
  return rows.map(({ line }) => line).sort();
}
