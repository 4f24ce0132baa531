"use server";

import { actInGame } from "@/lib/modules/bingo/act-in-game";
import { correctMatch } from "@/lib/modules/bingo/correct-match";
import { createMatch } from "@/lib/modules/bingo/create-match";
import { removePlayer } from "@/lib/modules/bingo/join-team";
import { runMatch } from "@/lib/modules/bingo/run-match";
import { asStaff } from "@/module-kit/pages";

export const create = async (key: string, input: unknown) => asStaff(createMatch, key, input);
export const order = async (key: string, input: unknown) => asStaff(runMatch, key, input);
export const correct = async (key: string, input: unknown) => asStaff(correctMatch, key, input);
export const remove = async (key: string, input: unknown) => asStaff(removePlayer, key, input);
export const act = async (key: string, input: unknown) => asStaff(actInGame, key, input);
