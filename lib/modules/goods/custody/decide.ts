import { and, asc, eq, inArray } from "drizzle-orm";
import { z } from "zod";
import { distinct, reasonField, Refusal, uuidField, type Asset } from "@/module-kit/shared";
import {
  assetIdOf,
  assets,
  audit,
  deliveries,
  escrowOf,
  lockHolders,
  notify,
  recallStack,
  refreshServerPages,
  release,
  requireRight,
  settleOne,
  source,
  staffCommandOf,
  vaultOf,
  type Db,
  type PlayerTurn,
} from "@/module-kit/site";
import { goodsDeposits } from "../tables";
import { creditGoods } from "./credit";

export const MAX_DECIDED_AT_ONCE = 500;

/** What each decision applies to, what it leads to, and the right that it needs. */
export const DECISIONS = {
  credit: { from: "uncertain", to: "credited", right: "grant" },
  dismiss: { from: "uncertain", to: "dismissed", right: "take" },
  keep: { from: "doubted", to: "credited", right: "grant" },
  take_back: { from: "doubted", to: "taken_back", right: "take" },
} as const;

export type Decision = keyof typeof DECISIONS;

const request = z.object({
  // The ids are those that the page showed, so "all" never covers a deposit that came since.
  ids: z.array(uuidField).min(1).max(MAX_DECIDED_AT_ONCE).transform(distinct),
  decision: z.enum(["credit", "dismiss", "keep", "take_back"]),
  reason: reasonField,
});

interface Deposit {
  id: string;
  asset: Asset;
  amount: number;
  held: number;
}

interface Effect {
  operation?: number;
  unrecoverable?: number;
}

/**
 * A copy that was claimed before the rollback may yet be returned to the vault. If the deposit were
 * settled first, that copy would be written off here and then handed back to the player.
 */
async function requireDeliveriesSettled({ tx, player }: PlayerTurn, asset: Asset): Promise<void> {
  const isOpen = and(
    eq(deliveries.player, player),
    eq(deliveries.assetId, assetIdOf(asset)),
    inArray(deliveries.state, ["claimed", "uncertain"]),
  );
  if ((await tx.$count(deliveries, isOpen)) > 0)
    throw new Refusal("goods_delivery_open", "Settle this player's deliveries of the item first.");
}

async function takeBack(turn: PlayerTurn, db: Db, { id, asset, amount, held }: Deposit) {
  const { actor, player } = turn;
  const found = await recallStack(turn, db, { asset, amount: amount - held });
  const unrecoverable = amount - held - found;
  if (unrecoverable > 0) await requireDeliveriesSettled(turn, asset);
  if (unrecoverable === amount) return { unrecoverable };
  const moves = [
    { from: escrowOf(player), to: source("world"), asset, amount: held },
    { from: vaultOf(player), to: source("world"), asset, amount: found },
  ];
  const kind = "goods_take_back";
  const detail = { deposit: id };
  const { operation } = await settleOne(turn, { kind, actor, player, moves, detail });
  await notify(turn, [
    { player, kind: "goods_taken_back", asset, amount: held + found, operation },
  ]);
  return { operation, unrecoverable };
}

async function apply(turn: PlayerTurn, db: Db, decision: Decision, one: Deposit): Promise<Effect> {
  const { player } = turn;
  const { id, asset, amount, held } = one;
  if (decision === "take_back") return takeBack(turn, db, one);
  const kind = decision === "dismiss" ? "goods_dismissed" : "goods_credited";
  await notify(turn, [{ player, kind, asset, amount }]);
  if (decision === "credit") return { operation: await creditGoods(turn, id, asset, amount) };
  if (decision === "dismiss" || held === 0) return {};
  return release(turn, { player, asset, amount: held, detail: { deposit: id } });
}

function readDeposits(db: Db, ids: string[]) {
  const { id, player, amount, held, state, createdAt } = goodsDeposits;
  return db
    .select({ id, player, asset: assets.name, amount, held, state })
    .from(goodsDeposits)
    .leftJoin(assets, eq(assets.id, goodsDeposits.assetId))
    .where(inArray(id, ids))
    .orderBy(asc(createdAt), asc(id));
}

/** Settles deposits that wait for staff, all of them or none. A deposit changes only under its player's lock. */
export const decideGoodsDeposits = staffCommandOf("goods", {
  name: "goods-decision",
  input: request,
  async run(turn, { ids, decision, reason }, { db }) {
    const { tx } = turn;
    const { from, to, right } = DECISIONS[decision];
    const found = await readDeposits(tx, ids);
    const players = distinct(found.map(({ player }) => player));
    await requireRight(turn, right, players);
    if (found.length < ids.length) throw new Refusal("not_found", "There is no such deposit.");
    await lockHolders(turn, players);
    let unrecoverable = 0;
    for (const { player, asset, state, ...deposit } of await readDeposits(tx, ids)) {
      if (state !== from)
        throw new Refusal("already_settled", "This deposit has already been settled.");
      if (!asset && decision === "credit")
        throw new Refusal(
          "goods_unreadable",
          "The site cannot credit an item that it cannot read.",
        );
      const effect = asset
        ? await apply({ ...turn, player }, db, decision, { ...deposit, asset })
        : {};
      unrecoverable += effect.unrecoverable ?? 0;
      await tx
        .update(goodsDeposits)
        .set({ state: to, held: 0 })
        .where(eq(goodsDeposits.id, deposit.id));
      await audit(turn, {
        ...{ action: `goods_${decision}`, reason, player, operationId: effect.operation },
        detail: { deposit: deposit.id, unrecoverable: effect.unrecoverable ?? 0 },
      });
    }
    await refreshServerPages(tx);
    return { settled: ids.length, unrecoverable };
  },
});
