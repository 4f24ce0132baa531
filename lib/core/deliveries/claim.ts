import { and, asc, eq, inArray, sql } from "drizzle-orm";
import type { z } from "zod";
import { serverCatalog } from "@/lib/content/catalog/game-language";
import { itemLookOf } from "@/lib/content/catalog/game-texts";
import { titleCommand } from "@/lib/content/catalog/title-commands";
import { liveCatalog } from "@/lib/content/config/versions";
import { commandFor } from "@/lib/contracts/minecraft/command-template";
import { withPlayer } from "@/lib/contracts/minecraft/text/escape";
import { claimRequest, MAX_CLAIMED_AT_ONCE } from "@/lib/contracts/protocol/deliveries";
import type { ClaimAnswer, ClaimedDelivery } from "@/lib/contracts/protocol/deliveries";
import { isMoneyKind } from "@/lib/contracts/protocol/money";
import { keyHashOf, requireWorkingKey } from "@/lib/core/auth/server-keys";
import { players } from "@/lib/core/players/tables";
import type { Actor } from "@/lib/platform/base/actor";
import { parseInput } from "@/lib/platform/base/parse-input";
import { Refusal } from "@/lib/platform/base/refusal";
import { addMs } from "@/lib/platform/base/time";
import type { Context } from "@/lib/platform/db/context";
import { signal, type LiveHub } from "@/lib/platform/db/live";
import { jsonParam, timeParam } from "@/lib/platform/db/raw";
import { isMirroring } from "@/lib/platform/db/site-mode";
import { claimDue } from "./claim-due";
import { longPoll } from "./long-poll";
import { moneyOrderOf } from "./money";
import { FLEETING_KINDS, FLEETING_MS } from "./queue";
import { assetOfDelivery } from "./store";
import { deliveries } from "./tables";
import { tellAnnouncements } from "./tell-announcements";

type Request = z.output<typeof claimRequest> & { serverId: number; keyHash: string };

export function requireServer(actor: Actor): asserts actor is Actor & { kind: "server" } {
  if (actor.kind !== "server")
    throw new Refusal("forbidden", "Only a game server hands items over.");
}

function claimPending(context: Context, request: Request) {
  const isWanted = sql`kind in (select jsonb_array_elements_text(${jsonParam(request.kinds)}))
    and (kind = 'sign_in' or not ${isMirroring})
    and case kind
      when 'item' then not frozen
      when 'top_up' then not frozen
      when 'cash_out' then not frozen
      else kind not in ${FLEETING_KINDS}
        or deliveries.created_at > ${timeParam(addMs(context.now(), -FLEETING_MS))} end`;
  return claimDue(context, request, isWanted, MAX_CLAIMED_AT_ONCE);
}

const commandOf = (template: string, player: ClaimedDelivery["player"]) => ({
  text: commandFor(template, player),
  template,
});

async function openClaims({ db, now }: Context, request: Request): Promise<ClaimedDelivery[]> {
  const { id, kind, text, amount, reason } = deliveries;
  const rows = await db
    .select({
      id,
      kind: sql<ClaimedDelivery["kind"]>`${kind}`,
      text,
      amount,
      claim: sql<string>`${deliveries.claim}`,
      asset: assetOfDelivery,
      waitedFor: reason,
      player: { uuid: players.uuid, name: players.name },
      title: players.title,
    })
    .from(deliveries)
    .innerJoin(players, eq(players.uuid, deliveries.player))
    .where(
      and(
        eq(deliveries.state, "claimed"),
        eq(deliveries.serverId, request.serverId),
        eq(deliveries.claimant, request.claimant),
        inArray(kind, request.kinds),
      ),
    )
    .orderBy(asc(deliveries.position))
    .limit(MAX_CLAIMED_AT_ONCE);
  const catalog = serverCatalog(await liveCatalog(db, now()));
  return rows.map(({ asset, amount, title, ...row }) => ({
    ...row,
    text: withPlayer(row.text, row.player),
    ...(row.kind === "command" && commandOf(row.text, row.player)),
    ...(row.kind === "title" && commandOf(titleCommand(catalog, title), row.player)),
    ...(isMoneyKind(row.kind) && moneyOrderOf(catalog, row.kind, amount ?? 0, row.player)),
    item: asset && amount ? { ...itemLookOf(catalog, asset), amount } : null,
  }));
}

/**
 * Fails the commands whose player's name is unsafe to put in a command, so that staff decide them.
 * Returns the other deliveries.
 */
async function withoutUnsafe({ db, now }: Context, claimed: ClaimedDelivery[]) {
  const unsafe = claimed.filter(
    ({ kind, text, template }) => kind === "command" && template && !text,
  );
  if (unsafe.length === 0) return claimed;
  const claims = unsafe.map(({ claim }) => claim);
  await db.transaction(async (tx) => {
    await tx
      .update(deliveries)
      .set({ state: "failed", reason: "unsafe_name", detail: null, updatedAt: now() })
      .where(and(inArray(deliveries.claim, claims), eq(deliveries.state, "claimed")));
    await signal(tx, { players: unsafe.map(({ player }) => player.uuid), servers: true });
  });
  return claimed.filter((delivery) => !unsafe.includes(delivery));
}

/**
 * Claims the deliveries that wait for a server's online players. The answer also repeats every
 * claim that the server has not acknowledged. A claim never times out, since only its server can
 * know whether it was carried out.
 */
export async function claimDeliveries(
  site: Context & { live: LiveHub },
  actor: Actor,
  input: unknown,
  hungUp?: AbortSignal,
  shownKeyHash?: string,
): Promise<ClaimAnswer> {
  requireServer(actor);
  const keyHash = shownKeyHash ?? (await keyHashOf(site.db, actor.id));
  const request = { ...parseInput(claimRequest, input), serverId: actor.id, keyHash };
  const claimed = await longPoll({ ...request, live: site.live, hungUp }, async () => {
    await claimPending(site, request);
    if (request.kinds.includes("message")) await tellAnnouncements(site, request);
    const open = await openClaims(site, request);
    await requireWorkingKey(site.db, keyHash);
    const safe = request.writesNames ? open : await withoutUnsafe(site, open);
    return safe.length > 0 ? safe : undefined;
  });
  return { deliveries: claimed ?? [] };
}
