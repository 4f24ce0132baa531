"use server";

import { emptyBox, payPlayer } from "@/lib/modules/skyblock/wallet/commands";
import { asPlayer } from "@/module-kit/pages";

export const pay = async (key: string, input: unknown) => asPlayer(payPlayer, key, input);
export const empty = async (key: string, input: unknown) => asPlayer(emptyBox, key, input);
