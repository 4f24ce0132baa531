import { eq } from "drizzle-orm";
import { reversibleKinds, reversalRequest } from "@/lib/contracts/protocol/operations";
import { audit } from "@/lib/core/audit/audit";
import { requireRight } from "@/lib/core/auth/rights";
import { holdsOf, recallHolds } from "@/lib/core/escrow/holds";
import { notify } from "@/lib/core/inbox/notify";
import { command } from "@/lib/core/ledger/command";
import { vaultContents } from "@/lib/core/ledger/queries";
import { settleOne } from "@/lib/core/progression/settle";
import { excludeFromPrices } from "@/lib/features/market/record-sales";
import { holdKinds } from "@/lib/link/game-commands/hold-kinds";
import { lockHolders } from "@/lib/link/game-commands/recall-stack";
import { requireModerator } from "@/lib/platform/base/actor";
import { moduleKindOf } from "@/lib/platform/base/asset";
import { Refusal } from "@/lib/platform/base/refusal";
import type { Db } from "@/lib/platform/db/database";
import { findOperation, type LoggedOperation } from "./log";
import { amountIn, planReversal, withPaymentFor, type ReversalPlan } from "./reversal-rules";
import { saleIn } from "./suspicion-rules";
import { reversals } from "./tables";

export const uuidsOf = ({ parties }: LoggedOperation) => parties.map(({ player }) => player.uuid);

/**
 * Plans the reversal against the current balances. `reverseOperation` runs this same plan.
 *
 * The site never creates a module's asset. So in a sale of one, the seller keeps the price of the
 * copies that cannot be returned to them, unless `refundInFull` is set. `unrefunded` counts those.
 */
export async function previewReversal(db: Db, operation: LoggedOperation, refundInFull = false) {
  const players = uuidsOf(operation);
  const vaults = new Map(
    await Promise.all(players.map(async (uuid) => [uuid, await vaultContents(db, uuid)] as const)),
  );
  const holds = await holdsOf(db, holdKinds(db), players);
  const whole = planReversal(operation.entries, vaults, holds);
  const sold = saleIn(operation)?.sold;
  const lost = whole.shortfall.find(({ asset }) => asset === sold?.asset && moduleKindOf(asset));
  if (refundInFull || !sold || !lost) return { ...whole, unrefunded: 0 };
  const entries = withPaymentFor(operation.entries, sold.amount - lost.amount, sold.amount);
  return { ...planReversal(entries, vaults, holds), unrefunded: lost.amount };
}

export const movesNothing = ({ moves }: ReversalPlan) => moves.every(({ amount }) => amount === 0);

/**
 * Reverses an operation by adding a compensating one. The original stays in the history, and the
 * cards that it discovered stay discovered.
 */
export const reverseOperation = command({
  name: "reversal",
  input: reversalRequest,
  authorize: (actor) => requireModerator(actor, "staff"),
  async run(turn, { operation: operationId, reason, acceptedShortfall, refundInFull }, { db }) {
    const { tx, actor } = turn;
    const original = await findOperation(tx, operationId);
    const involved = original ? uuidsOf(original) : [];
    await requireRight(turn, "reverse", involved);
    if (!original) throw new Refusal("not_found", "There is no such operation.");
    if (!reversibleKinds().includes(original.kind)) {
      throw new Refusal(
        "not_reversible",
        `Only these can be reversed: ${reversibleKinds().join(", ")}.`,
      );
    }
    const [player = "", counterparty] = involved;
    await lockHolders(turn, involved);
    // Checked under the players' locks, so that if two people reverse at once, the second is
    // refused.
    if (await tx.$count(reversals, eq(reversals.operationId, operationId)))
      throw new Refusal("already_reversed", "This has already been reversed.");
    const plan = await previewReversal(db, original, refundInFull);
    const { recalls, moves, shortfall } = plan;
    if (acceptedShortfall && shortfall.some((it) => it.amount > amountIn(acceptedShortfall, it)))
      throw new Refusal("shortfall_changed", "Less can be recovered than was accepted.");
    if (movesNothing(plan) && shortfall.length > 0)
      throw new Refusal(
        "not_reversible",
        "Nothing can be recovered. To repay a buyer all the same, send refundInFull.",
      );
    await recallHolds(turn, holdKinds(db), recalls);
    const detail = { reverses: operationId };
    const { operation: id } = await settleOne(turn, {
      kind: "reversal",
      actor,
      player,
      counterparty,
      moves,
      detail,
    });

    await tx.insert(reversals).values({ operationId, reversalId: id });
    await excludeFromPrices(tx, operationId);
    await audit(turn, { action: "reversal", reason, player, operationId: id });
    await notify(
      turn,
      involved.map((uuid) => ({ player: uuid, kind: "reversed", operation: id })),
    );
    return { id, shortfall };
  },
});
