"use server";

import { asPlayer } from "@/components/shell/run-command";
import { markRead } from "@/lib/core/inbox/inbox";

export const markAllRead = async (key: string, input: unknown) => asPlayer(markRead, key, input);
