import { MAX_HANDED_AT_ONCE } from "@/lib/modules/goods/limits";
import { GOODS_ROUTES, MAX_UNDER_WAY, type GoodsDelivery } from "@/lib/modules/goods/protocol";
import { claimantOf, isRefusedBySite, keepDoing, pause, sendReports } from "@/module-kit/bridge";
import { warn, whileRosterHolds, type Outcome } from "@/module-kit/bridge";
import { intAt } from "@/module-kit/nbt";
import { MAX_WAIT_SECONDS } from "@/module-kit/shared";
import { runMove } from "./run-move";
import { workshopOf, type Goods } from "./session";
import { tellNews } from "./talk/news";
import { findFreeSlot, handingOver, isCarried, receiptOf } from "./world/moves";
import { emptyBarrel, unpack } from "./world/parcel";
import { readPlayer } from "./world/saved-files";
import type { Workshop } from "./world/workshop";

/** Undefined if the move is in the journal, where it waits for a save. */
type Ending = Omit<Outcome, "claim"> | undefined;

const NO_PARCELS =
  "The game does not load the structure files that carry goods, so claims wait. See its log.";

const deferred = (reason: Outcome["reason"]): Ending => ({ result: "deferred", reason });

/** Nothing was given, so the site puts the stack back in the vault. */
async function refuse({ bridge }: Goods, { player }: GoodsDelivery, detail: string) {
  await tellNews(bridge, player.uuid, { kind: "undeliverable" });
  return { result: "failed", reason: "refused", detail } as const;
}

async function handOver(goods: Goods, workshop: Workshop, delivery: GoodsDelivery, slot: number) {
  const { claim: id, asset, amount, dataVersion } = delivery;
  const [player, bytes] = [delivery.player.uuid, Buffer.from(delivery.nbt, "base64")];
  if (dataVersion > workshop.dataVersion)
    return refuse(goods, delivery, "The item comes from a later version of the game.");
  if (intAt(bytes, "count") !== amount)
    return refuse(goods, delivery, "The stack does not have the count of its delivery.");
  const { parcel, result: loaded } = await unpack(workshop, { bytes, dataVersion });
  warn(goods.bridge, "goods_parcels", loaded === "failed" && NO_PARCELS);
  if (loaded === "failed") {
    goods.workshop = undefined;
    return deferred("interrupted");
  }
  // Only an upgrade from an earlier version may change a stack.
  if (loaded !== "done" && !(loaded === "upgraded" && dataVersion < workshop.dataVersion)) {
    await emptyBarrel(workshop);
    return refuse(goods, delivery, "This server does not load the item as it was deposited.");
  }
  const call = handingOver(workshop, { id, player, parcel, slot });
  const result = await runMove(goods, workshop.game, { kind: "claim", id, player }, call);
  if (result === "done") await tellNews(goods.bridge, player, { kind: "received", asset, amount });
  if (result === "done" || result === "unknown") return undefined;
  await emptyBarrel(workshop);
  return deferred(result === "away" ? "offline" : "interrupted");
}

/** A journal that was lost or restored may have forgotten that a claim was carried out. */
async function wasGiven(workshop: Workshop, { claim, player: { uuid } }: GoodsDelivery) {
  const receipt = receiptOf(claim);
  // One command tests both the player's presence and their tags, since they may leave between two.
  if (await workshop.game.passes(`as ${uuid} if entity @s[tag=!${receipt}]`)) return false;
  if (await isCarried(workshop.game, receipt)) return true;
  return (await readPlayer(workshop, uuid)).tags.has(receipt);
}

/** `full` remembers whose inventory is full, so that the game is not asked for each stack. */
async function deliver(
  goods: Goods,
  workshop: Workshop,
  delivery: GoodsDelivery,
  full: Set<string>,
) {
  const { bridge, journal } = goods;
  const [id, player] = [delivery.claim, delivery.player.uuid];
  if (await wasGiven(workshop, delivery)) {
    journal.state.moves.push({ kind: "claim", id, player });
    goods.bell.ring();
    return undefined;
  }
  const slot = full.has(player) ? "full" : await findFreeSlot(workshop, player);
  if (slot === "away") return deferred("offline");
  if (slot === "full") {
    full.add(player);
    if (delivery.waitedFor !== "inventory_full")
      await tellNews(bridge, player, { kind: "inventory_full" });
    return deferred("inventory_full");
  }
  return workshopOf(goods) ? handOver(goods, workshop, delivery, slot) : deferred("interrupted");
}

async function askSite({ bridge }: Goods, request: object) {
  return whileRosterHolds(bridge, (signal) =>
    bridge.site(GOODS_ROUTES.claimGoodsDeliveries, request, { signal }),
  ).catch((error: unknown) => {
    // The next status brings the same news.
    if (isRefusedBySite(error) && /^(goods_stopped|module_off)$/.test(error.code)) return undefined;
    throw error;
  });
}

/** Returns false if there was nothing to do, and the site did not make the bridge wait either. */
async function deliverBatch(goods: Goods, workshop: Workshop): Promise<boolean> {
  const { bridge, journal } = goods;
  await sendReports(bridge);
  const { reports } = bridge.journal.state;
  // Listed before the call, since a claim may leave the journal while the answer is on its way.
  const underWay = [
    ...journal.state.moves.flatMap(({ kind, id }) => (kind === "claim" ? id : [])),
    ...reports.flatMap((report) => ("claim" in report ? report.claim : [])),
  ];
  if (underWay.length > MAX_UNDER_WAY) return false;
  const players = [...bridge.online.keys()];
  const answer = await askSite(goods, {
    ...{ players, underWay, dataVersion: workshop.dataVersion },
    ...{ claimant: claimantOf(bridge), waitSeconds: MAX_WAIT_SECONDS },
  });
  if (!answer) return false;
  const fresh = answer.deliveries.filter(({ claim }) => !underWay.includes(claim));
  const full = new Set<string>();
  for (const delivery of fresh) {
    const ending = await goods.inTurn(() => deliver(goods, workshop, delivery, full));
    if (ending) reports.push({ claim: delivery.claim, ...ending });
  }
  if (answer.deliveries.length < MAX_HANDED_AT_ONCE) goods.caughtUp = new Set(players);
  return fresh.length > 0;
}

/** Brings claimed stacks to their players. A claim is done only once `settle` has seen it saved. */
export const keepDelivering = (goods: Goods): Promise<void> =>
  keepDoing(goods.bridge, "delivering goods", async () => {
    const workshop = workshopOf(goods);
    if (!workshop || !(await deliverBatch(goods, workshop)))
      await pause(goods.bridge.timing.pollMs, goods.bridge.stopping);
  });
