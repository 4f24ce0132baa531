"use server";

import { asPlayer } from "@/components/shell/run-command";
import { moveMoney } from "@/lib/link/game-commands/move-money";
import { cancelDelivery, sendToGame } from "@/lib/link/game-commands/send-to-game";

export const send = async (key: string, input: unknown) => asPlayer(sendToGame, key, input);
export const cancel = async (key: string, input: unknown) => asPlayer(cancelDelivery, key, input);
export const move = async (key: string, input: unknown) => asPlayer(moveMoney, key, input);
