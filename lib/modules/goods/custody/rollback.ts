import { and, asc, eq, gt, sql } from "drizzle-orm";
import { distinct } from "@/module-kit/shared";
import {
  assets,
  lockHolders,
  notify,
  recallStack,
  refreshServerPages,
  setAside,
  type Db,
  type HoldKind,
  type Rollback,
  type Turn,
} from "@/module-kit/site";
import { goodsDeposits } from "../tables";

const { id, player, amount, state, serverId, claimant, mark, createdAt } = goodsDeposits;

/** Only staff end this hold, so a reversal cannot recall it. */
export const DOUBT_HOLD: HoldKind = {
  name: "goods_doubt",
  open: sql`
    select id, player, asset_id, held, false from goods_deposits where state = 'doubted' and held > 0`,
  recall: () => Promise.resolve(),
};

const creditedSince = ({ tx }: Turn, rollback: Rollback) =>
  tx
    .select({ id, player, asset: assets.name, amount })
    .from(goodsDeposits)
    .innerJoin(assets, eq(assets.id, goodsDeposits.assetId))
    .where(
      and(
        eq(serverId, rollback.serverId),
        eq(claimant, rollback.claimant),
        gt(mark, rollback.mark),
        eq(state, "credited"),
      ),
    )
    .orderBy(asc(createdAt), asc(id));

/**
 * After a rollback, a player may have a deposited stack both in their inventory and on the site. The
 * site's copies go into escrow at once, so that they can be neither sold nor claimed elsewhere.
 */
export async function doubtDeposits(turn: Turn, rollback: Rollback, db: Db): Promise<number> {
  const { tx } = turn;
  const found = await creditedSince(turn, rollback);
  if (found.length === 0) return 0;
  const players = distinct(found.map((deposit) => deposit.player));
  await lockHolders(turn, players);
  // They are read again under the locks, since the same rollback may be reported twice at once.
  const doubted = (await creditedSince(turn, rollback)).filter((one) =>
    players.includes(one.player),
  );
  for (const { id: deposit, player, asset, amount } of doubted) {
    const held = await recallStack({ ...turn, player }, db, { asset, amount });
    if (held > 0)
      await setAside(turn, "goods_doubt", { player, asset, amount: held, detail: { deposit } });
    // The world will count up from its own mark again. Lowering the deposit's mark to it means that
    // only a deeper rollback can doubt this deposit a second time.
    await tx
      .update(goodsDeposits)
      .set({ state: "doubted", held, mark: rollback.mark })
      .where(eq(id, deposit));
    await notify(turn, [{ player, kind: "goods_doubted", asset, amount }]);
  }
  await refreshServerPages(tx);
  return doubted.length;
}
