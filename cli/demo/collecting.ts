import { findOpenable } from "@/lib/content/catalog/catalog";
import { vaultContents } from "@/lib/core/ledger/queries";
import { openPacks } from "@/lib/features/packs/open-packs";
import { grantAsset } from "@/lib/link/game-commands/grant-asset";
import { recordEvents } from "@/lib/link/game-commands/record-events";
import type { Asset } from "@/lib/platform/base/asset";
import { MAX_OPENED_AT_ONCE } from "@/lib/platform/base/limits";
import { pickOne } from "@/lib/platform/base/random";
import type { SimulatedPlayer } from "./cast";
import { asPlayer, once, type Stage } from "./stage";

/** The events of a join and a day's kills. Most of the kills are mobs of the first collections. */
export function huntOf({ context, catalog }: Stage, player: SimulatedPlayer) {
  const grounds = [...catalog.groups.values()].filter((group) => group.droppedBy.size > 0);
  const kills = Array.from({ length: player.zeal }, () => {
    const group = pickOne(context.random, grounds.slice(0, 1 + context.random(grounds.length)));
    const entity = pickOne(context.random, [...group.droppedBy]);
    return { type: "kill", entity, environment: group.environments[0] ?? "NORMAL", direct: true };
  });
  return [{ type: "join" }, ...kills].map((event) => ({
    ...event,
    id: crypto.randomUUID(),
    player,
  }));
}

export async function hunt(stage: Stage, player: SimulatedPlayer) {
  await recordEvents(stage.context, stage.server, { events: huntOf(stage, player) });
}

export async function give(
  stage: Stage,
  player: SimulatedPlayer,
  asset: Asset,
  amount: number,
  reason?: string,
) {
  await grantAsset(stage.context, once(stage.server), player.uuid, { asset, amount, reason });
}

export async function openEverything({ context, catalog }: Stage, { uuid }: SimulatedPlayer) {
  for (const [asset, amount] of await vaultContents(context.db, uuid)) {
    if (!findOpenable(catalog, asset)) continue;
    const count = Math.min(amount, MAX_OPENED_AT_ONCE);
    await openPacks(context, asPlayer(uuid), uuid, { asset, count });
  }
}
