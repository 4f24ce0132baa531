import { actorRef, requireAdmin, type Actor } from "@/lib/platform/base/actor";
import { MINUTE_MS } from "@/lib/platform/base/time";
import type { Context } from "@/lib/platform/db/context";
import { spendAllowance, type RateLimit } from "@/lib/platform/db/rate-limit";

const TRANSFERS: RateLimit = { name: "transfer", max: 20, windowMs: MINUTE_MS };

/**
 * Only admins may import or export, and at a limited rate: each may handle thousands of pictures.
 */
export async function allowTransfer(context: Context, actor: Actor): Promise<void> {
  requireAdmin(actor);
  await spendAllowance(context, TRANSFERS, actorRef(actor));
}
