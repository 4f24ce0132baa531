"use server";

import { asPlayer } from "@/components/shell/run-command";
import { startAuction } from "@/lib/features/market/auctions/start-auction";
import { buyListing } from "@/lib/features/market/buy-listing";
import { cancelListing, cancelOrder } from "@/lib/features/market/close-offer";
import { fillOrders } from "@/lib/features/market/fill-orders";
import { listItem } from "@/lib/features/market/list-item";
import { placeOrder } from "@/lib/features/market/place-order";
import { transferMoney } from "@/lib/features/market/transfer-money";
import { setWish } from "@/lib/features/market/wishlist";
import { throughAlias } from "./through-alias";

export const buy = async (key: string, input: unknown) => asPlayer(buyListing, key, input);
export const list = async (key: string, input: unknown) => asPlayer(listItem, key, input);
export const unlist = async (key: string, input: unknown) => asPlayer(cancelListing, key, input);
export const auction = async (key: string, input: unknown) => asPlayer(startAuction, key, input);
export const order = async (key: string, input: unknown) =>
  asPlayer(
    throughAlias(placeOrder, (answer) => answer),
    key,
    input,
  );
export const unorder = async (key: string, input: unknown) => asPlayer(cancelOrder, key, input);
export const fill = async (key: string, input: unknown) => asPlayer(fillOrders, key, input);
export const transfer = async (key: string, input: unknown) => asPlayer(transferMoney, key, input);
export const wish = async (key: string, input: unknown) =>
  asPlayer(
    throughAlias(setWish, () => null),
    key,
    input,
  );
