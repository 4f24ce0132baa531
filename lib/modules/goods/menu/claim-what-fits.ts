import { sql } from "drizzle-orm";
import { sum, type Asset } from "@/module-kit/shared";
import { assets, entries, lockDealers, playerCommandOf } from "@/module-kit/site";
import { assetIdsOf, requireServer, type Db } from "@/module-kit/site";
import { claimStacks } from "../custody/claim";
import { groupOf } from "../custody/servers";
import { goodsInVault } from "../custody/vault";
import { waitingClaims, whyNotDeliverable } from "../custody/waiting";
import { DEFAULT_GROUP } from "../limits";
import { materialAsset } from "../market/materials";
import { STEPS, type Terms } from "./steps";

/** How far back an item's history is read. Whatever arrived before that counts as old. */
const ENTRIES_READ = 500;

/** The goods in a player's vault, starting with those that reached it last. */
export async function newestInVault(db: Db, player: string) {
  const goods = await goodsInVault(db, player);
  if (goods.length < 2) return goods;
  const arrivals = await db
    .select({
      asset: assets.name,
      operation: sql`(
        select coalesce(max(operation_id), 0)
        from (select * from ${entries} where asset_id = assets.id
          order by operation_id desc limit ${ENTRIES_READ}) as recent
        where player = ${player} and place = 'vault' and amount > 0)`.mapWith(Number),
    })
    .from(assets)
    .where(sql`${assets.id} in ${assetIdsOf(goods.map(({ asset }) => asset))}`);
  const rank = new Map(arrivals.map(({ asset, operation }) => [asset, operation]));
  return goods.toSorted((a, b) => (rank.get(b.asset) ?? 0) - (rank.get(a.asset) ?? 0));
}

async function chosenGoods(db: Db, player: string, choice: Terms<"claim">) {
  const { asset: only, amount: most = Infinity, server, materials } = choice;
  const group = server && (await groupOf(db, server));
  const limits = new Map<Asset, number>();
  for (const [material, count] of Object.entries(materials ?? {}))
    limits.set(await materialAsset(material, group || DEFAULT_GROUP), count);
  const limitOf = (asset: Asset) => (materials ? (limits.get(asset) ?? 0) : most);
  return (await newestInVault(db, player))
    .filter((one) => (!only || one.asset === only) && (!group || one.group === group))
    .map((one) => ({ ...one, amount: Math.min(one.amount, limitOf(one.asset)) }))
    .filter(({ amount }) => amount > 0);
}

/**
 * Claims as many stacks as the inventory has free slots, newest first, and only those that the
 * player's server can give. The choice is made inside the command, so that a repeat gets its answer.
 */
export const claimWhatFits = playerCommandOf("goods", {
  name: "goods-claim-what-fits",
  input: STEPS.send,
  async run(turn, { freeSlots, ...choice }) {
    const { tx, actor, player } = turn;
    requireServer(actor);
    await lockDealers(tx, player);
    const wanted = await chosenGoods(tx, player, choice);
    const waiting = (await waitingClaims(tx, player)).filter(
      ({ state, isOwed }) => state === "pending" && !isOwed,
    );
    const assetsOf = (stacks: { asset: Asset }[]) => stacks.map(({ asset }) => asset);
    const obstacles = await whyNotDeliverable(tx, actor.id, assetsOf([...wanted, ...waiting]));
    const canArrive = ({ asset }: { asset: Asset }) => !obstacles.has(asset);
    // Earlier claims that still wait will take their slots first.
    const onTheirWay = waiting.filter(canArrive).length;
    const room = Math.max(0, freeSlots - onTheirWay);
    const { claimed, left } = await claimStacks(turn, wanted.filter(canArrive), room);
    const barred = wanted.filter((one) => !canArrive(one));
    return {
      ...{ claimed, left, onTheirWay },
      barred: sum(barred.map(({ amount }) => amount)),
      obstacles: [...new Set(barred.flatMap(({ asset }) => obstacles.get(asset) ?? []))],
    };
  },
});
