import { MAX_DETAIL_LENGTH } from "@/lib/contracts/protocol/deliveries";
import type { ClaimedDelivery, Outcome } from "@/lib/contracts/protocol/deliveries";
import type { Bridge } from "../context";
import type { Game } from "../game/game";
import { isParseError, withoutColors } from "../game/replies";

export interface Handover {
  bridge: Bridge;
  game: Game;
  delivery: ClaimedDelivery;
}

/**
 * The outcome that the caller must report for a delivery. It is undefined if the outcome is already
 * in the journal, or if the claim is to be tried again at once.
 */
export type Ending = Omit<Outcome, "claim"> | undefined;

export const withoutSlash = (command: string): string => command.trim().replace(/^\//, "");

export const detailOf = (reply: string): string | undefined =>
  withoutColors(reply).slice(0, MAX_DETAIL_LENGTH) || undefined;

/**
 * Whether a guarded command failed to run because the game could not parse it. On Paper, a setting
 * or a plugin can reword or silence a parse error. There, a command that does not run twice in a
 * row also counts as unparsed.
 */
export const isUnparsed = ({ game, delivery }: Handover, reply: string): boolean =>
  isParseError(reply) || (game.dialect.isPaper && delivery.waitedFor === "interrupted");

export const refused = (why: string): Ending => ({
  result: "failed",
  reason: "refused",
  detail: detailOf(why),
});
