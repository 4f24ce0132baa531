import { and, asc, eq, gt, inArray, sql } from "drizzle-orm";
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

/** The deposits that came after the world's mark, and that are credited or may yet be. */
const madeSince = ({ tx }: Turn, rollback: Rollback) =>
  tx
    .select({ id, player, asset: assets.name, amount, state })
    .from(goodsDeposits)
    .innerJoin(assets, eq(assets.id, goodsDeposits.assetId))
    .where(
      and(
        eq(serverId, rollback.serverId),
        eq(claimant, rollback.claimant),
        gt(mark, rollback.mark),
        inArray(state, ["credited", "uncertain", "doubted"]),
      ),
    )
    .orderBy(asc(createdAt), asc(id));

/**
 * After a rollback, a player may have a deposited stack both in their inventory and on the site. The
 * site's copies go into escrow at once, so that they can be neither sold nor claimed elsewhere.
 */
export async function doubtDeposits(turn: Turn, rollback: Rollback, db: Db): Promise<number> {
  const { tx } = turn;
  const found = await madeSince(turn, rollback);
  if (found.length === 0) return 0;
  const players = distinct(found.map((deposit) => deposit.player));
  await lockHolders(turn, players);
  // They are read again under the locks, since the same rollback may be reported twice at once.
  const undone = (await madeSince(turn, rollback)).filter((one) => players.includes(one.player));
  // Staff will judge these deposits by the world as it is now, which counts up from its own mark
  // again. With that same mark, only a deeper rollback can doubt them after the decision.
  for (const deposit of undone)
    await tx.update(goodsDeposits).set({ mark: rollback.mark }).where(eq(id, deposit.id));
  const doubted = undone.filter((deposit) => deposit.state === "credited");
  for (const { id: deposit, player, asset, amount } of doubted) {
    const held = await recallStack({ ...turn, player }, db, { asset, amount });
    if (held > 0)
      await setAside(turn, "goods_doubt", { player, asset, amount: held, detail: { deposit } });
    await tx.update(goodsDeposits).set({ state: "doubted", held }).where(eq(id, deposit));
    await notify(turn, [{ player, kind: "goods_doubted", asset, amount }]);
  }
  await refreshServerPages(tx);
  return doubted.length;
}
