import { requireAsset } from "@/lib/content/catalog/catalog";
import { removalRequest } from "@/lib/contracts/protocol/operations";
import { audit, requireReason } from "@/lib/core/audit/audit";
import { requireRight } from "@/lib/core/auth/rights";
import { holdsOf } from "@/lib/core/escrow/holds";
import { notify } from "@/lib/core/inbox/notify";
import { playerCommand, type PlayerTurn } from "@/lib/core/ledger/command";
import { inGameContents, vaultContents } from "@/lib/core/ledger/queries";
import { source, vaultOf } from "@/lib/core/ledger/rules";
import { lockPlayers } from "@/lib/core/players/lock-players";
import { settleOne } from "@/lib/core/progression/settle";
import { holdKinds } from "@/lib/link/game-commands/hold-kinds";
import { requireModerator } from "@/lib/platform/base/actor";
import type { Stack } from "@/lib/platform/base/asset";
import { sum } from "@/lib/platform/base/lists";
import { Refusal } from "@/lib/platform/base/refusal";
import type { Db } from "@/lib/platform/db/database";
import { requireOwnGame } from "@/lib/platform/db/site-mode";

/**
 * Refuses unless the vault holds the stack, and says where the rest is. No refusal gives an amount,
 * since the vault's would reveal the maximum of a bid.
 */
async function requireInVault({ tx, player }: PlayerTurn, db: Db, { asset, amount }: Stack) {
  const missing = amount - ((await vaultContents(tx, player)).get(asset) ?? 0);
  if (missing <= 0) return;
  const holds = await holdsOf(tx, holdKinds(db), [player]);
  const inEscrow = sum(holds.filter((hold) => hold.asset === asset).map((hold) => hold.amount));
  if (missing <= inEscrow)
    throw new Refusal("held_in_escrow", "Some of it is in escrow, for an offer or a delivery.");
  if (missing <= inEscrow + ((await inGameContents(tx, player)).get(asset) ?? 0))
    throw new Refusal("held_in_game", "Some of it was withdrawn into the game.");
  throw new Refusal("not_in_vault", "The player does not have that much.");
}

/**
 * Destroys part of a player's vault, even if they are frozen. It accepts whatever the vault holds,
 * which may be a retired card or a module's asset. A card stays discovered.
 */
export const removeAsset = playerCommand({
  name: "removal",
  input: removalRequest,
  authorize: (actor) => requireModerator(actor, "staff"),
  async run(turn, { asset, amount, reason }, { db }) {
    const { tx, actor, player } = turn;
    await requireRight(turn, "take", [player]);
    // If this came after the vault's check, attempts with no reason would measure the vault, and so
    // the maximum of a bid, without leaving any trace.
    requireReason(reason);
    await requireOwnGame(tx);
    if (asset === "money") requireAsset(turn.catalog, asset);
    await lockPlayers(tx, [player]);
    await requireInVault(turn, db, { asset, amount });
    const moves = [{ from: vaultOf(player), to: source("removals"), asset, amount }];
    const { operation } = await settleOne(turn, { kind: "removal", actor, player, moves });
    await audit(turn, { action: "removal", reason, player, operationId: operation });
    await notify(turn, [{ player, kind: "removed", asset, amount, operation }]);
    return { operation, asset, amount };
  },
});
