import { depositGoods } from "@/lib/modules/goods/custody/deposit";
import { asPlayer, castMember, grantAsset, once } from "@/module-kit/demo";
import { writeNbt } from "@/module-kit/nbt";
import { buyListing, listItem, placeBid, placeOrder, startAuction } from "@/module-kit/site";
import type { Actor, Listing, Site } from "@/module-kit/site";
import { DATA_VERSION, type Ware } from "./wares";

export const VISITOR = castMember(0).uuid;

const DEALERS = 14;

/** Members of the cast other than the visitor and those of the staff's cases. It wraps round. */
export const dealer = (index: number): string => castMember(1 + (index % DEALERS)).uuid;

export const ALL_DEALERS = Array.from({ length: DEALERS }, (_, index) => dealer(index));

const currency = "money";

/** What simulated players do on the goods market, through the real commands. */
export function dealingOn(site: Site, server: Actor) {
  const pay = (player: string, amount: number) =>
    grantAsset(site, once(server), player, { asset: currency, amount, reason: "Simulated wages" });

  async function deposit(player: string, { stack }: Ware) {
    const nbt = (await writeNbt(stack)).toString("base64");
    return depositGoods(site, once(server), player, { nbt, dataVersion: DATA_VERSION });
  }

  /** Asks `percent` of what the ware is worth. */
  async function sell(seller: string, ware: Ware, percent = 100) {
    const { asset, amount } = await deposit(seller, ware);
    const price = amount * Math.max(1, Math.round((ware.cents * percent) / 100));
    const terms = { asset, amount, price, currency, divisible: amount > 1 };
    const { id } = await listItem(site, asPlayer(seller), seller, terms);
    return { id, price, currency } as const;
  }

  async function auction(seller: string, ware: Ware, seconds: number) {
    const { asset, amount } = await deposit(seller, ware);
    const worth = ware.cents * amount;
    const prices = { startPrice: Math.round(worth * 0.4), buyNow: Math.round(worth * 1.3) };
    const terms = { asset, amount, currency, seconds, ...prices };
    return startAuction(site, asPlayer(seller), seller, terms);
  }

  const buy = (buyer: string, { id, ...terms }: Pick<Listing, "id" | "price" | "currency">) =>
    buyListing(site, asPlayer(buyer), buyer, { listing: id, ...terms });

  const bid = (bidder: string, id: number, max: number) =>
    placeBid(site, asPlayer(bidder), bidder, { auction: id, max });

  const order = (buyer: string, material: string, amount: number, price: number) =>
    placeOrder(site, asPlayer(buyer), buyer, {
      asset: `goods:${material}`,
      amount,
      price,
      currency,
    });

  return { pay, deposit, sell, auction, buy, bid, order };
}
