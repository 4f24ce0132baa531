"use server";

import { attempt } from "@/lib/platform/base/attempt";
import { parseInput } from "@/lib/platform/base/parse-input";
import { gameMove } from "@/lib/platform/site/demo-game";
import { requireDemoGame } from "./game-view";

/** Needs no session: in the demo, anyone may be anyone. */
export const playMove = async (move: unknown) =>
  attempt(() => Promise.resolve(requireDemoGame().play(parseInput(gameMove, move))));
