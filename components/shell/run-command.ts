import { refresh } from "next/cache";
import { requireAccount, requireOwnPlayer } from "@/lib/core/auth/adapter/viewer";
import { accountActor } from "@/lib/core/auth/sessions";
import type { Command, PlayerCommand } from "@/lib/core/ledger/command";
import { attempt } from "@/lib/platform/base/attempt";
import { isOutage } from "@/lib/platform/base/outage";
import { MINUTE_MS } from "@/lib/platform/base/time";
import { spendAllowance, type RateLimit } from "@/lib/platform/db/rate-limit";
import { currentSite } from "@/lib/platform/site/site";

// Server actions run their commands through the helpers in this file.

const ACTIONS: RateLimit = { name: "action", max: 300, windowMs: MINUTE_MS };

/**
 * Refreshes the page after the command, even if it was refused: a refusal suggests that the page is
 * out of date. It does not refresh during an outage, which would lose the page and what the player
 * has typed.
 */
async function thenRefresh<Answer>(running: Promise<Answer>): Promise<Answer> {
  const answer = await running.catch((error: unknown) => {
    if (!isOutage(error)) refresh();
    throw error;
  });
  refresh();
  return answer;
}

export async function runAsPlayer<Answer>(
  command: PlayerCommand<Answer>,
  idempotencyKey: string,
  input: unknown,
) {
  const site = currentSite();
  const player = await requireOwnPlayer();
  await spendAllowance(site, ACTIONS, player.uuid);
  const actor = { kind: "player", id: player.uuid } as const;
  return {
    player,
    answer: await thenRefresh(command(site, { actor, idempotencyKey }, player.uuid, input)),
  };
}

export const asPlayer = <Answer>(command: PlayerCommand<Answer>, key: string, input: unknown) =>
  attempt(async () => (await runAsPlayer(command, key, input)).answer);

/** The command checks the account's role. */
export const asStaff = <Answer>(command: Command<Answer>, idempotencyKey: string, input: unknown) =>
  attempt(async () => {
    const actor = accountActor(await requireAccount());
    return thenRefresh(command(currentSite(), { actor, idempotencyKey }, input));
  });
