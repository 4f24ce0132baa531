"use server";

import { asPlayer } from "@/components/shell/run-command";
import { chooseTeam } from "@/lib/modules/bingo/join-team";

export const choose = async (key: string, input: unknown) => asPlayer(chooseTeam, key, input);
