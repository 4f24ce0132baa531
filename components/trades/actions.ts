"use server";

import { asPlayer } from "@/components/shell/run-command";
import { requestTrade } from "@/lib/features/trades/request-trade";
import { stepTrade } from "@/lib/features/trades/step-trade";

export const request = async (key: string, input: unknown) => asPlayer(requestTrade, key, input);
export const step = async (key: string, input: unknown) => asPlayer(stepTrade, key, input);
