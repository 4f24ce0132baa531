import { takeDownAuction } from "@/lib/admin/moderation/staff-actions";
import { closeAuctions } from "@/lib/features/market/auctions/close-auctions";
import { findAuction } from "@/lib/features/market/auctions/find-auction";
import { placeBid } from "@/lib/features/market/auctions/place-bid";
import { startAuction } from "@/lib/features/market/auctions/start-auction";
import { act, asOperator, COW, HOUR } from "./economy";
import { createWorld } from "./world";

/** A Cow from 100 dust, for an hour. */
export const LOT = { asset: COW, amount: 1, startPrice: 100, currency: "dust", seconds: 3600 };

export const auction = async (world, seller, terms = {}) =>
  (await act(world, startAuction, seller, { ...LOT, ...terms })).id;

export const bid = (world, bidder, id, max) => act(world, placeBid, bidder, { auction: id, max });
export const viewAuction = (world, id) => findAuction(world.db, world.now(), id);
export const takeDown = (world, id) =>
  takeDownAuction(world, asOperator(), { id, reason: "Rigged" });

/** Lets an hour pass, and runs the job that closes auctions. */
export function endAuctions(world) {
  world.advance(HOUR);
  return closeAuctions(world);
}

/** A seller with 20 Cows, and two bidders with 1,000 dust and 1,000 cents each. */
export async function createSaleroom(options) {
  const world = await createWorld(options);
  const funds = { dust: 1000, money: 1000 };
  const seller = await world.join("Seller", { [COW]: 20 });
  const [ann, bob] = [await world.join("Ann", funds), await world.join("Bob", funds)];
  const dust = () =>
    Promise.all([seller, ann, bob].map(async (uuid) => (await world.vault(uuid)).dust ?? 0));
  const cows = () =>
    Promise.all([seller, ann, bob].map(async (uuid) => (await world.vault(uuid))[COW] ?? 0));
  return { world, seller, ann, bob, dust, cows };
}
