import { requireAsset } from "@/lib/content/catalog/catalog";
import { isWithheld } from "@/lib/content/catalog/event-states";
import {
  grantRequest,
  type GrantAnswer,
  type GrantRequest,
} from "@/lib/contracts/protocol/players";
import { notify } from "@/lib/core/inbox/notify";
import { playerCommand, type PlayerTurn } from "@/lib/core/ledger/command";
import { source, vaultOf } from "@/lib/core/ledger/rules";
import { lockPlayers } from "@/lib/core/players/lock-players";
import { settleOne } from "@/lib/core/progression/settle";
import { requireModerator } from "@/lib/platform/base/actor";
import { splitCard } from "@/lib/platform/base/asset";
import { Refusal } from "@/lib/platform/base/refusal";

export async function grant(
  turn: PlayerTurn,
  { asset, amount, reason }: GrantRequest,
): Promise<GrantAnswer> {
  const { actor, player } = turn;
  if (isWithheld(turn.catalog, asset))
    throw new Refusal("unknown_asset", `"${asset}" belongs to an event that has not started.`);
  requireAsset(turn.catalog, asset);
  await lockPlayers(turn.tx, [player]);
  const moves = [{ from: source("grants"), to: vaultOf(player), asset, amount }];
  const detail = reason ? { reason } : undefined;
  const { operation, discoveries } = await settleOne(turn, {
    kind: "grant",
    actor,
    player,
    moves,
    detail,
  });
  await notify(turn, [{ player, kind: "granted", asset, amount, operation }]);
  const isNew = discoveries.some((found) => found.asset.startsWith("card:"));
  const newHolo = discoveries.some((found) => found.asset === asset);
  return { operation, asset, amount, new: isNew, ...(splitCard(asset)?.holo && { newHolo }) };
}

/**
 * Creates items or currency in a player's vault, with no entry in the audit log. The staff's pages
 * use `grantWithReason`, so a staff member's right to grant does not open this command.
 */
export const grantAsset = playerCommand({
  name: "grant",
  input: grantRequest,
  authorize: (actor) => requireModerator(actor, "admin"),
  run: grant,
});
