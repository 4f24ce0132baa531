"use server";

import { chooseTeam } from "@/lib/modules/bingo/join-team";
import { asPlayer } from "@/module-kit/pages";

export const choose = async (key: string, input: unknown) => asPlayer(chooseTeam, key, input);
