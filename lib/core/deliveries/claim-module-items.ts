import { and, asc, eq, notInArray, sql, type SQL } from "drizzle-orm";
import { requireWorkingKey } from "@/lib/core/auth/server-keys";
import { assets } from "@/lib/core/ledger/tables";
import { players } from "@/lib/core/players/tables";
import type { Declared } from "@/lib/platform/base/manifests";
import type { Context } from "@/lib/platform/db/context";
import type { LiveHub } from "@/lib/platform/db/live";
import { isMirroring } from "@/lib/platform/db/site-mode";
import { claimDue, type Claiming } from "./claim-due";
import { longPoll } from "./long-poll";
import { deliveries } from "./tables";

export interface ModuleClaim extends Claiming {
  assetKind: Declared<"assetKinds">;
  /** A condition on a row of `deliveries`: true if this server may be handed it. */
  suitsServer: SQL;
  /** One more such condition. A claim that is already open is repeated only if it meets this one. */
  canLoad: SQL;
  /** The most deliveries in one answer. */
  most: number;
  /** The open claims that the server is still working on. They are left out of the answer. */
  underWay: string[];
  waitSeconds: number;
  hungUp?: AbortSignal;
}

const isOfModule = ({ assetKind }: ModuleClaim) =>
  sql`${deliveries.kind} = 'module_item' and starts_with(${assets.name}, ${`${assetKind}:`})`;

function claimPending(context: Context, request: ModuleClaim) {
  const isWanted = sql`${isOfModule(request)} and not frozen and not ${isMirroring}
    and (${request.suitsServer}) and (${request.canLoad})`;
  return claimDue(context, request, isWanted, request.most);
}

const openClaims = ({ db }: Context, request: ModuleClaim) =>
  db
    .select({
      id: deliveries.id,
      claim: sql<string>`${deliveries.claim}`,
      player: { uuid: players.uuid, name: players.name },
      asset: assets.name,
      amount: sql<number>`${deliveries.amount}`,
      waitedFor: deliveries.reason,
    })
    .from(deliveries)
    .innerJoin(players, eq(players.uuid, deliveries.player))
    .innerJoin(assets, eq(assets.id, deliveries.assetId))
    .where(
      and(
        eq(deliveries.state, "claimed"),
        eq(deliveries.serverId, request.serverId),
        eq(deliveries.claimant, request.claimant),
        notInArray(deliveries.claim, request.underWay),
        isOfModule(request),
        request.canLoad,
      ),
    )
    .orderBy(asc(deliveries.position))
    .limit(request.most);

/**
 * Does for a module's items what `claimDeliveries` does for the core's, and likewise repeats the
 * claims that the server has not acknowledged. Their outcomes go to the core's route.
 */
export async function claimModuleItems(site: Context & { live: LiveHub }, request: ModuleClaim) {
  const claimed = await longPoll({ ...request, live: site.live }, async () => {
    await claimPending(site, request);
    const open = await openClaims(site, request);
    await requireWorkingKey(site.db, request.keyHash);
    return open.length > 0 ? open : undefined;
  });
  return claimed ?? [];
}
