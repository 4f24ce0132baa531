"use server";

import { asPlayer } from "@/components/shell/run-command";
import { recycleCards } from "@/lib/features/recycling/recycle-cards";
import { buyFromShop } from "@/lib/features/shop/buy-from-shop";

export const buy = async (key: string, input: unknown) => asPlayer(buyFromShop, key, input);
export const recycle = async (key: string, input: unknown) => asPlayer(recycleCards, key, input);
