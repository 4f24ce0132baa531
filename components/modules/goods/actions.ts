"use server";

import { claimAllGoods, claimGoods } from "@/lib/modules/goods/custody/claim";
import { asPlayer } from "@/module-kit/pages";

export const claim = async (key: string, input: unknown) => asPlayer(claimGoods, key, input);
export const claimAll = async (key: string, input: unknown) => asPlayer(claimAllGoods, key, input);
