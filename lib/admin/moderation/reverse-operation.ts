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
import { Refusal } from "@/lib/platform/base/refusal";
import type { Db } from "@/lib/platform/db/database";
import { findOperation, type LoggedOperation } from "./log";
import { amountIn, planReversal } from "./reversal-rules";
import { reversals } from "./tables";

export const uuidsOf = ({ parties }: LoggedOperation) => parties.map(({ player }) => player.uuid);

/** Plans the reversal against the current balances. `reverseOperation` runs this same plan. */
export async function previewReversal(db: Db, operation: LoggedOperation) {
  const players = uuidsOf(operation);
  const vaults = await Promise.all(
    players.map(async (uuid) => [uuid, await vaultContents(db, uuid)] as const),
  );
  return planReversal(
    operation.entries,
    new Map(vaults),
    await holdsOf(db, holdKinds(db), players),
  );
}

/**
 * Reverses an operation by adding a compensating one. The original stays in the history, and the
 * cards that it discovered stay discovered.
 */
export const reverseOperation = command({
  name: "reversal",
  input: reversalRequest,
  authorize: (actor) => requireModerator(actor, "staff"),
  async run(turn, { operation: operationId, reason, acceptedShortfall }, { db }) {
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
    const { recalls, moves, shortfall } = await previewReversal(db, original);
    if (acceptedShortfall && shortfall.some((it) => it.amount > amountIn(acceptedShortfall, it)))
      throw new Refusal("shortfall_changed", "Less can be recovered than was accepted.");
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
