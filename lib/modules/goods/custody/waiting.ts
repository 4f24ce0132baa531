import { and, asc, eq, inArray, isNull, sql } from "drizzle-orm";
import type { Asset, Locale } from "@/module-kit/shared";
import {
  assets,
  deliveries,
  gameServers,
  isModuleOn,
  translatorFor,
  type Db,
} from "@/module-kit/site";
import { goodsDeposits, goodsItems, goodsServers } from "../tables";
import { IS_OWED } from "./owed";

/** The servers that still have a key, and that have used the module's routes. */
const serversWithGoods = (db: Db) =>
  db
    .select({
      id: goodsServers.serverId,
      name: gameServers.name,
      group: goodsServers.group,
      dataVersion: goodsServers.dataVersion,
      // A plugin need not report a state.
      isReady: sql<boolean>`coalesce(${goodsServers.state}, 'ready') = 'ready'`,
      isStopped: sql<boolean>`exists (select from goods_deposits as doubt
        where doubt.state = 'doubted' and doubt.server_id = ${gameServers.id})`,
    })
    .from(goodsServers)
    .innerJoin(gameServers, eq(gameServers.id, goodsServers.serverId))
    .where(and(isNull(gameServers.revokedAt), eq(goodsServers.isHeardFrom, true)))
    .orderBy(asc(gameServers.id));

type Server = Awaited<ReturnType<typeof serversWithGoods>>[number];

/** True if some server can move items, whether through its bridge or through a plugin. */
export const isAvailable = async (db: Db): Promise<boolean> =>
  (await serversWithGoods(db)).some(({ isReady }) => isReady);

/** From the nearest to being delivered to the furthest. */
const OBSTACLES = ["stopped", "not_ready", "too_old", "other_group"] as const;
export type Obstacle = (typeof OBSTACLES)[number];

interface Item {
  group: string;
  dataVersion: number | null;
}

function obstacleOn(server: Server, item: Item): Obstacle | undefined {
  if (server.group !== item.group) return "other_group";
  if ((server.dataVersion ?? Infinity) < (item.dataVersion ?? 0)) return "too_old";
  if (!server.isReady) return "not_ready";
  return server.isStopped ? "stopped" : undefined;
}

/** Why a server cannot be handed any goods at all, if it cannot. */
export async function obstacleOfServer(db: Db, serverId: number) {
  const server = (await serversWithGoods(db)).find(({ id }) => id === serverId);
  if (!server?.isReady) return "not_ready";
  return server.isStopped ? "stopped" : undefined;
}

/** For each of these assets that a server cannot be handed, why not. */
export async function whyNotDeliverable(db: Db, serverId: number, wanted: readonly Asset[]) {
  const server = (await serversWithGoods(db)).find(({ id }) => id === serverId);
  const items = await db
    .select({ asset: assets.name, group: goodsItems.group, dataVersion: goodsItems.dataVersion })
    .from(goodsItems)
    .innerJoin(assets, eq(assets.id, goodsItems.assetId))
    .where(inArray(assets.name, [...wanted]));
  const obstacles = new Map<Asset, Obstacle>();
  for (const item of items) {
    const obstacle = server ? obstacleOn(server, item) : "not_ready";
    if (obstacle) obstacles.set(item.asset, obstacle);
  }
  return obstacles;
}

/**
 * `offline`: it arrives once the player is on a server. `elsewhere`: only those in `servers` can give
 * it. `under_way`: a server is giving it. `staff`: its outcome is unknown. `doubted`: it waits for a
 * decision on one of the player's deposits.
 */
export type Wait =
  Obstacle | ("offline" | "elsewhere" | "inventory_full" | "under_way" | "staff" | "doubted");

function waitOf(
  servers: readonly Server[],
  claim: Item & Pick<OpenClaim, "state" | "reason" | "isOwed">,
): Wait {
  if (claim.state !== "pending") return claim.state === "claimed" ? "under_way" : "staff";
  if (claim.isOwed) return "doubted";
  const obstacles = servers.map((server) => obstacleOn(server, claim));
  if (!obstacles.includes(undefined))
    return OBSTACLES.find((one) => obstacles.includes(one)) ?? "not_ready";
  if (claim.reason === "inventory_full") return "inventory_full";
  return obstacles.some(Boolean) ? "elsewhere" : "offline";
}

function openClaims(db: Db, player: string) {
  const { id, state, reason, updatedAt } = deliveries;
  const { group, dataVersion, look } = goodsItems;
  return db
    .select({
      ...{ id, asset: assets.name, amount: sql<number>`${deliveries.amount}`, look, updatedAt },
      ...{ state, reason, group, dataVersion, isOwed: IS_OWED },
    })
    .from(deliveries)
    .innerJoin(goodsItems, eq(goodsItems.assetId, deliveries.assetId))
    .innerJoin(assets, eq(assets.id, deliveries.assetId))
    .where(and(eq(deliveries.player, player), inArray(state, ["pending", "claimed", "uncertain"])))
    .orderBy(asc(deliveries.position));
}

type OpenClaim = Awaited<ReturnType<typeof openClaims>>[number];

/**
 * A player's claims that have not arrived, with why each waits, and the names of the servers that can
 * give it. The message `goods.waits.<why>` words it, given `{ servers }` as text.
 */
export async function waitingClaims(db: Db, player: string) {
  const claims = await openClaims(db, player);
  const servers = claims.length > 0 ? await serversWithGoods(db) : [];
  return claims.map((claim) => ({
    ...claim,
    why: waitOf(servers, claim),
    servers: servers.filter((server) => !obstacleOn(server, claim)).map(({ name }) => name),
  }));
}

export type WaitingClaim = Awaited<ReturnType<typeof waitingClaims>>[number];

export async function explainWaits(db: Db, player: string, locale: Locale) {
  const t = translatorFor(locale);
  const isOn = isModuleOn(db, "goods");
  const pending = (await waitingClaims(db, player)).filter(({ state }) => state === "pending");
  return new Map(
    pending.map(({ id, why, servers }) => [
      id,
      t(`goods.waits.${isOn ? why : "module_off"}`, { servers: servers.join(", ") }),
    ]),
  );
}

/** A player's deposits that wait for staff. `look` is null if the site cannot read the item. */
export function depositsInDoubt(db: Db, player: string) {
  const { id, state, amount, createdAt } = goodsDeposits;
  return db
    .select({ id, state, asset: assets.name, amount, look: goodsItems.look, createdAt })
    .from(goodsDeposits)
    .leftJoin(goodsItems, eq(goodsItems.assetId, goodsDeposits.assetId))
    .leftJoin(assets, eq(assets.id, goodsDeposits.assetId))
    .where(and(inArray(state, ["uncertain", "doubted"]), eq(goodsDeposits.player, player)))
    .orderBy(asc(createdAt));
}
