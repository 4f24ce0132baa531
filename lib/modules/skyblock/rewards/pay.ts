import { distinct, type Asset } from "@/module-kit/shared";
import { itemKeeper, notify, registerAssets, settle, source, vaultOf } from "@/module-kit/site";
import type { Operation, Turn } from "@/module-kit/site";
import { packFor } from "../config/packs";
import { skyWorld } from "../tables";
import { CREDITS, type REWARD_OPERATIONS } from "./names";
import type { Reward } from "./reward";

export interface Payment {
  player: string;
  reward: Reward;
  kind: keyof typeof REWARD_OPERATIONS;
  /** What it was earned for. It is kept with the operation. */
  detail?: Operation["detail"];
}

/** Items belong to the host, so that they cannot leave for a server that is kept apart from it. */
async function registerItems({ tx }: Turn, ids: string[]): Promise<Map<string, Asset>> {
  if (ids.length === 0) return new Map();
  const [world] = await tx.select({ hostId: skyWorld.hostId }).from(skyWorld);
  return itemKeeper().register(tx, world?.hostId ?? null, ids);
}

function toOperation(turn: Turn, payment: Payment, itemAssets: Map<string, Asset>) {
  const { player, kind, reward } = payment;
  const { credits = 0, items = {}, packs = {} } = reward;
  const partsOf = (counts: typeof items, assetOf: (id: string) => Asset | undefined) =>
    Object.entries(counts).map(([id, amount]) => ({ id, asset: assetOf(id), amount }));
  const parts = [
    ...partsOf({ credits }, () => CREDITS),
    ...partsOf(items, (id) => itemAssets.get(id)),
    ...partsOf(packs, (id) => packFor(turn.catalog, id)?.asset),
  ].filter(({ amount }) => amount > 0);
  const unpaid = parts.flatMap(({ id, asset, amount }) => (asset ? [] : `${amount} × ${id}`));
  const moves = parts.flatMap(({ asset, amount }) =>
    asset ? { from: source("rewards"), to: vaultOf(player), asset, amount } : [],
  );
  const detail: Operation["detail"] = { ...payment.detail };
  if (unpaid.length > 0) detail.unpaid = unpaid.join(", ");
  return { kind, actor: turn.actor, player, moves, detail } satisfies Operation;
}

/**
 * Pays each reward as one operation of the ledger, with a fixed number of queries. The players must be
 * locked, and the caller sees to it that nothing is paid twice. It is refused in mirror mode.
 *
 * A pack that has left the catalog cannot be paid. The rest still is, the operation records what is
 * missing as `unpaid`, and the player is told.
 */
export async function payRewards(turn: Turn, payments: readonly Payment[]): Promise<void> {
  const ids = distinct(payments.flatMap(({ reward }) => Object.keys(reward.items ?? {})));
  const itemAssets = await registerItems(turn, ids);
  const operations = payments
    .map((payment) => toOperation(turn, payment, itemAssets))
    .filter(({ moves, detail }) => moves.length > 0 || detail.unpaid);
  if (operations.length === 0) return;
  if (payments.some(({ reward }) => reward.credits)) await registerAssets(turn.tx, [CREDITS]);
  await settle(turn, operations);
  const cut = distinct(operations.flatMap(({ player, detail }) => (detail.unpaid ? player : [])));
  await notify(
    turn,
    cut.map((player) => ({ player, kind: "sky_reward_cut" })),
    { players: distinct(operations.map(({ player }) => player)) },
  );
}
