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

/** Undefined once the outcome is in the journal, or if the claim is to be tried again at once. */
export type Ending = Omit<Outcome, "claim"> | undefined;

export const withoutSlash = (command: string): string => command.trim().replace(/^\//, "");

export const detailOf = (reply: string): string | undefined =>
  withoutColors(reply).slice(0, MAX_DETAIL_LENGTH) || undefined;

/**
 * Of a guarded command that did not run. On Paper, a setting or a plugin can reword or silence a
 * parse error, which then shows as nothing happening twice in a row.
 */
export const isUnparsed = ({ game, delivery }: Handover, reply: string): boolean =>
  isParseError(reply) || (game.dialect.isPaper && delivery.waitedFor === "interrupted");

export const refused = (why: string): Ending => ({
  result: "failed",
  reason: "refused",
  detail: detailOf(why),
});
