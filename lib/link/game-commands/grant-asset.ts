import { requireAsset } from "@/lib/content/catalog/catalog";
import { grantRequest, type GrantAnswer } from "@/lib/contracts/protocol/players";
import { notify } from "@/lib/core/inbox/notify";
import { playerCommand, type PlayerTurn } from "@/lib/core/ledger/command";
import { source, vaultOf } from "@/lib/core/ledger/rules";
import { lockPlayers } from "@/lib/core/players/lock-players";
import { settleOne } from "@/lib/core/progression/settle";
import { requireModerator } from "@/lib/platform/base/actor";
import { splitCard, type Stack } from "@/lib/platform/base/asset";

export async function grant(turn: PlayerTurn, { asset, amount }: Stack): Promise<GrantAnswer> {
  const { actor, player } = turn;
  requireAsset(turn.catalog, asset);
  await lockPlayers(turn.tx, [player]);
  const moves = [{ from: source("grants"), to: vaultOf(player), asset, amount }];
  const { operation, discoveries } = await settleOne(turn, { kind: "grant", actor, player, moves });
  await notify(turn, [{ player, kind: "granted", asset, amount, operation }]);
  const isNew = discoveries.some((found) => found.asset.startsWith("card:"));
  const newHolo = discoveries.some((found) => found.asset === asset);
  return { operation, asset, amount, new: isNew, ...(splitCard(asset)?.holo && { newHolo }) };
}

/**
 * Creates items or currency in a player's vault, with no entry in the audit log. The admin pages
 * use `grantWithReason`.
 */
export const grantAsset = playerCommand({
  name: "grant",
  input: grantRequest,
  authorize: (actor) => requireModerator(actor, "admin"),
  run: grant,
});
