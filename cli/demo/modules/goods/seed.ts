import { GOODS_FILE } from "@/lib/modules/goods/file";
import { goodsItems } from "@/lib/modules/goods/tables";
import { OPERATOR, seededRandom, type Until } from "@/module-kit/demo";
import { addMs, DAY_MS, HOUR_MS, MINUTE_MS } from "@/module-kit/shared";
import { isModuleOn, listServers, publishModuleFile, type Site } from "@/module-kit/site";
import { ALL_DEALERS, dealer, dealingOn, VISITOR } from "./dealers";
import { LOTS, STAPLES, SUPPLIES, TREASURES, VISITORS_WARES } from "./wares";

const WAGES = 60_000;

/** A trend needs three sales in the last week and three before it. */
const DAYS_OF_SALES = [24, 17, 11, 6, 3, 1];

const AUCTION_HOURS = [2.7, 5, 9, 26, 50];

/** Nobody deposits the last three, which shows that an order can come first. */
export const ORDERS = [
  ["wheat", 256, 9],
  ["iron_ingot", 64, 40],
  ["gunpowder", 128, 32],
  ["diamond", 5, 420],
  ["shulker_shell", 8, 1100],
  ["nautilus_shell", 8, 650],
  ["slime_ball", 64, 45],
] as const;

/** Every deal is a command that slows the demo's first start, so there are few of each kind. */
export async function seedGoods(site: Site, until?: Until): Promise<void> {
  const { db } = site;
  if (!isModuleOn(db, "goods") || (await db.$count(goodsItems)) > 0) return;
  const [server] = (await listServers(db)).servers;
  if (!server) return;
  await publishModuleFile(site, OPERATOR, {
    name: GOODS_FILE.name,
    edit: (text) => text || "save_seconds: 3\n",
    note: "Quicker deposits, since a simulated save costs nothing",
  });
  const random = seededRandom("goods");
  let agoMs = 25 * DAY_MS;
  const earlier = { ...site, now: () => addMs(site.now(), -agoMs) };
  const deal = dealingOn(earlier, { kind: "server", id: server.id });
  const staples = Object.values(STAPLES);
  let turn = 0;

  await until?.(agoMs);
  for (const player of ALL_DEALERS) await deal.pay(player, WAGES);
  for (const days of DAYS_OF_SALES) {
    agoMs = days * DAY_MS;
    await until?.(agoMs);
    for (const [index, ware] of staples.entries()) {
      // Half of the staples get dearer over the month, and the others cheaper.
      const percent = 95 + random(10) + (index % 2 ? days : -days);
      await deal.buy(dealer(turn + 5), await deal.sell(dealer(turn++), ware, percent));
    }
  }

  agoMs = 20 * HOUR_MS;
  await until?.(agoMs);
  for (const [material, amount, price] of ORDERS)
    await deal.order(dealer(turn++), material, amount, price);
  // The offers are mixed, so that the first page has some of each kind.
  const usual = [...SUPPLIES, ...staples];
  const wares = [
    ...usual.slice(2 * TREASURES.length),
    ...TREASURES.flatMap((ware, index) => [...usual.slice(2 * index, 2 * index + 2), ware]),
  ];
  for (const ware of wares) {
    agoMs -= 28 * MINUTE_MS;
    await until?.(agoMs);
    await deal.sell(dealer(turn++), ware, 100 + 5 * random(3));
  }
  for (const bargain of [STAPLES.diamond, STAPLES.logs])
    await deal.sell(dealer(turn++), bargain, 75);

  agoMs = 2 * HOUR_MS;
  await until?.(agoMs);
  for (const [index, ware] of LOTS.entries()) {
    const { id } = await deal.auction(dealer(turn++), ware, (AUCTION_HOURS[index] ?? 1) * 3600);
    for (const share of [0.5, 0.62].slice(Math.floor(index / 2))) {
      agoMs -= 11 * MINUTE_MS;
      await deal.bid(dealer(turn++), id, Math.round(ware.cents * ware.count * share));
    }
  }
  await deal.pay(VISITOR, WAGES);
  for (const ware of VISITORS_WARES) await deal.deposit(VISITOR, ware);
}
