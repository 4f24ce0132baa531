"use server";

import { attempt } from "@/lib/platform/base/attempt";
import { parseInput } from "@/lib/platform/base/parse-input";
import { gameMove } from "@/lib/platform/site/demo-game";
import { requireDemoGame } from "./game-view";

/** This needs no session, since anyone may play as any player in the demo. */
export const playMove = async (move: unknown) =>
  attempt(() => Promise.resolve(requireDemoGame().play(parseInput(gameMove, move))));
