"use server";

import { asPlayer } from "@/components/shell/run-command";
import { buyNow } from "@/lib/features/market/auctions/buy-now";
import { cancelAuction } from "@/lib/features/market/auctions/cancel-auction";
import { placeBid } from "@/lib/features/market/auctions/place-bid";

export const cancel = async (key: string, input: unknown) => asPlayer(cancelAuction, key, input);
export const bid = async (key: string, input: unknown) => asPlayer(placeBid, key, input);
export const buyAtOnce = async (key: string, input: unknown) => asPlayer(buyNow, key, input);
