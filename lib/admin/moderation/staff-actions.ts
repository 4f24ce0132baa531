import {
  freezeRequest,
  reasonedGrantRequest,
  takedownRequest,
} from "@/lib/contracts/protocol/operations";
import { audit } from "@/lib/core/audit/audit";
import { requireRight } from "@/lib/core/auth/rights";
import { notify } from "@/lib/core/inbox/notify";
import { command, playerCommand } from "@/lib/core/ledger/command";
import { lockPlayers, updatePlayer } from "@/lib/core/players/lock-players";
import { returnAuction } from "@/lib/features/market/auctions/end-auction";
import { lockAuction } from "@/lib/features/market/auctions/lock-auction";
import { returnListing } from "@/lib/features/market/close-offer";
import { grant } from "@/lib/link/game-commands/grant-asset";
import { requireModerator } from "@/lib/platform/base/actor";

export const takeDownListing = command({
  name: "takedown",
  input: takedownRequest,
  authorize: (actor) => requireModerator(actor, "staff"),
  async run(turn, { id, reason }) {
    const { player, operation } = await returnListing(turn, id, "removed");
    await audit(turn, { action: "takedown", reason, player, operationId: operation });
    return { id };
  },
});

/** The seller gets the stack back and is paid nothing. The leader gets their whole maximum back. */
export const takeDownAuction = command({
  name: "auction-takedown",
  input: takedownRequest,
  authorize: (actor) => requireModerator(actor, "staff"),
  async run(turn, { id, reason }) {
    const auction = await lockAuction(turn, id);
    const operationId = await returnAuction(turn, auction, "staff");
    await audit(turn, { action: "auction_takedown", reason, player: auction.seller, operationId });
    return { id };
  },
});

/**
 * Freezes or unfreezes a player. A frozen player's offers are hidden, and stay in escrow until they
 * expire or the freeze ends.
 */
export const freezePlayer = playerCommand({
  name: "freeze",
  input: freezeRequest,
  authorize: (actor) => requireModerator(actor, "staff"),
  async run(turn, { frozen, reason }) {
    const { tx, player } = turn;
    await lockPlayers(tx, [player]);
    await updatePlayer(tx, player, { frozen });
    await audit(turn, { action: frozen ? "freeze" : "unfreeze", reason, player });
    await notify(turn, [{ player, kind: frozen ? "frozen" : "unfrozen" }]);
    return { frozen };
  },
});

export const grantWithReason = playerCommand({
  name: "reasoned-grant",
  input: reasonedGrantRequest,
  authorize: (actor) => requireModerator(actor, "staff"),
  async run(turn, { reason, ...stack }) {
    await requireRight(turn, "grant", [turn.player]);
    const granted = await grant(turn, stack);
    await audit(turn, {
      action: "grant",
      reason,
      player: turn.player,
      operationId: granted.operation,
    });
    return granted;
  },
});
