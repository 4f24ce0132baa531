import { and, lte, type SQL } from "drizzle-orm";
import { wasSeenSince } from "@/lib/core/activity/queries";
import type { Command } from "@/lib/core/ledger/command";
import { players } from "@/lib/core/players/tables";
import { requireAdmin } from "@/lib/platform/base/actor";
import { parseInput } from "@/lib/platform/base/parse-input";
import { addMs, DAY_MS } from "@/lib/platform/base/time";
import type { Db } from "@/lib/platform/db/database";
import { giveawayRequest } from "./requests";

interface Audience {
  createdAt: Date;
  seenSince: Date | null;
}

export const audienceAt = (now: Date, seenWithinDays: number | undefined): Audience => ({
  createdAt: now,
  seenSince: seenWithinDays ? addMs(now, -seenWithinDays * DAY_MS) : null,
});

/** A player who first comes after the gift has started does not get it. */
export const isRecipient = ({ createdAt, seenSince }: Audience): SQL | undefined =>
  and(
    lte(players.createdAt, createdAt),
    seenSince ? wasSeenSince(players.uuid, seenSince) : undefined,
  );

export const countRecipients = (db: Db, audience: Audience): Promise<number> =>
  db.$count(players, isRecipient(audience));

/** The count for an admin to confirm. It changes nothing, so it ignores the idempotency key. */
export const previewRecipients: Command<{ count: number }> = async (context, { actor }, input) => {
  requireAdmin(actor);
  const { seenWithinDays } = parseInput(giveawayRequest.pick({ seenWithinDays: true }), input);
  return { count: await countRecipients(context.db, audienceAt(context.now(), seenWithinDays)) };
};
