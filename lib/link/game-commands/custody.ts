import { requireAsset, unknownAsset } from "@/lib/content/catalog/catalog";
import { depositRequest, withdrawalRequest } from "@/lib/contracts/protocol/vault";
import { requireServer } from "@/lib/core/deliveries/claim";
import { lockDelivery } from "@/lib/core/deliveries/store";
import {
  assetMarked,
  bookReturn,
  holdDeposit,
  recordWithdrawal,
} from "@/lib/core/deliveries/withdrawals";
import { playerCommand, type Turn } from "@/lib/core/ledger/command";
import { isRegistered } from "@/lib/core/ledger/register-assets";
import { gameOf, vaultOf } from "@/lib/core/ledger/rules";
import { lockDealers, lockPlayers } from "@/lib/core/players/lock-players";
import { settleOne } from "@/lib/core/progression/settle";
import { moduleKindOf, type Asset } from "@/lib/platform/base/asset";
import { Refusal } from "@/lib/platform/base/refusal";
import { signal } from "@/lib/platform/db/live";
import { noteArrival } from "./delivery-moves";

/** Takes items out of the vault. The calling server gives them once it has the answer. */
export const withdraw = playerCommand({
  name: "withdrawal",
  input: withdrawalRequest,
  authorize: requireServer,
  async run(turn, stack) {
    const { tx, actor, player } = turn;
    requireAsset(turn.catalog, stack.asset);
    await lockDealers(tx, player);
    const id = await recordWithdrawal(turn, stack);
    const moves = [{ from: vaultOf(player), to: gameOf(player), ...stack }];
    await settleOne(turn, { kind: "withdrawal", actor, player, moves, detail: { withdrawal: id } });
    await signal(tx, { players: [player] });
    return { id, ...stack };
  },
});

/**
 * The asset being deposited: the one that the caller names if the ledger knows it, or else the
 * asset of the withdrawal.
 */
async function assetBrought({ tx }: Turn, named?: Asset, withdrawal?: string) {
  // No withdrawal gives out a module's asset, so none can come back as a deposit.
  if (named && moduleKindOf(named)) throw unknownAsset(named);
  if (named && (await isRegistered(tx, named))) return named;
  const marked = withdrawal && (await assetMarked(tx, withdrawal));
  if (marked) return marked;
  throw named ? unknownAsset(named) : new Refusal("not_found", "No withdrawal has this id.");
}

/**
 * Puts items from the game back in the vault. The game has already removed them, so the deposit is
 * accepted even if the player is frozen or the card has left the config.
 */
export const deposit = playerCommand({
  name: "deposit",
  input: depositRequest,
  authorize: requireServer,
  async run(turn, { amount, withdrawal, uncertain, asset: named }) {
    const { tx, actor, player } = turn;
    const asset = await assetBrought(turn, named, withdrawal);
    const delivery = withdrawal ? await lockDelivery(turn, withdrawal, player) : undefined;
    if (!withdrawal) await lockPlayers(tx, [player]);
    if (!uncertain) await noteArrival(turn, delivery, asset);

    const credited = uncertain ? 0 : await bookReturn(turn, { asset, amount }, withdrawal);
    const held = amount - credited;
    const moves = [{ from: gameOf(player), to: vaultOf(player), asset, amount: credited }];
    const detail = { ...(withdrawal && { withdrawal }), ...(held > 0 && { held, asset }) };
    const { operation } = await settleOne(turn, { kind: "deposit", actor, player, moves, detail });
    if (held > 0)
      await holdDeposit(
        turn,
        operation,
        { asset, amount: held },
        uncertain ? "uncertain" : "excess",
      );
    await signal(tx, {
      players: [player, delivery?.player ?? player],
      ...(held > 0 && { servers: true }),
    });
    return { credited, held };
  },
});
