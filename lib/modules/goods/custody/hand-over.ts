import { sql } from "drizzle-orm";
import { parseInput } from "@/module-kit/shared";
import {
  claimModuleItems,
  requireServer,
  type Actor,
  type Context,
  type Site,
} from "@/module-kit/site";
import { loadItems } from "../items";
import { DEFAULT_GROUP, MAX_HANDED_AT_ONCE } from "../limits";
import { deliveryRequest, type GoodsDelivery } from "../protocol";
import { withCount } from "../stack";
import { fullId } from "../stack/ids";
import { IS_OWED } from "./owed";
import { noteServer, requireRunning } from "./servers";

/** It reads the server's group and state itself, since they can change during a long poll. */
const suits = (serverId: number) => sql`
  exists (
    select from goods_items as item
    where item.asset_id = deliveries.asset_id
      and item.server_group = coalesce(
        (select server_group from goods_servers as own where own.server_id = ${serverId}),
        ${DEFAULT_GROUP}))
  and not exists (
    select from goods_deposits as doubt where doubt.state = 'doubted' and doubt.server_id = ${serverId})
  and not ${IS_OWED}`;

/** A claim that was opened before the game was downgraded fails this, and is left open for staff. */
const isOldEnough = (dataVersion: number) => sql`exists (
  select from goods_items as item
  where item.asset_id = deliveries.asset_id and item.data_version <= ${dataVersion})`;

interface Call {
  keyHash: string;
  hungUp?: AbortSignal;
}

/** Hands a server the goods that wait for its players, and that its game can load. */
export async function claimGoodsDeliveries(
  site: Context & Pick<Site, "live">,
  actor: Actor,
  input: unknown,
  call: Call,
): Promise<{ deliveries: GoodsDelivery[] }> {
  requireServer(actor);
  const { dataVersion, ...request } = parseInput(deliveryRequest, input);
  await noteServer(site.db, actor.id, { dataVersion });
  await requireRunning(site.db, actor.id);
  const claimed = await claimModuleItems(site, {
    ...{ ...request, ...call, serverId: actor.id, assetKind: "goods", most: MAX_HANDED_AT_ONCE },
    suitsServer: suits(actor.id),
    canLoad: isOldEnough(dataVersion),
  });
  if (claimed.length === 0) return { deliveries: [] };
  const items = await loadItems(
    site.db,
    claimed.map(({ asset }) => asset),
  );
  const deliveries: GoodsDelivery[] = [];
  for (const delivery of claimed) {
    const item = items.get(delivery.asset);
    // The newer the version that the bytes are known to be good for, the less the game upgrades.
    const version = [item?.newestVersion, item?.dataVersion].find(
      (one) => one && one <= dataVersion,
    );
    if (!item || !version) throw new Error(`${delivery.asset} was claimed, but cannot be loaded.`);
    const nbt = (await withCount(item.nbt, delivery.amount)).toString("base64");
    deliveries.push({ ...delivery, material: fullId(item.material), nbt, dataVersion: version });
  }
  return { deliveries };
}
