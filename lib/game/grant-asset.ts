import { requireModerator } from "@/lib/base/actor";
import { splitCard, type Stack } from "@/lib/base/asset";
import { requireAsset } from "@/lib/catalog/catalog";
import { notify } from "@/lib/inbox/notify";
import { playerCommand, type PlayerTurn } from "@/lib/ledger/command";
import { source, vaultOf } from "@/lib/ledger/rules";
import { lockPlayers } from "@/lib/players/lock-players";
import { settleOne } from "@/lib/progression/settle";
import { grantRequest, type GrantAnswer } from "@/lib/protocol/players";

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

/** Creates items or currency in a player's vault. Admins use `grantWithReason`. */
export const grantAsset = playerCommand({
  name: "grant",
  input: grantRequest,
  authorize: (actor) => requireModerator(actor, "admin"),
  run: grant,
});
