import { ARRIVAL, FOOTHOLD, inCell } from "@/lib/modules/skyblock/world/starter";
import type { Game } from "@/module-kit/bridge";
import { placeBlocks } from "../ground/blocks";
import { Obstacle } from "../ground/obstacles";
import { CORE_REACH, stepInto, type Plot } from "../ground/plot";

/** What hurts a player who stands on it, or lets them through. Liquids and air are `#replaceable`. */
const BAD_FLOORS = [
  ...["#replaceable", "#campfires", "magma_block", "cactus", "pointed_dripstone", "powder_snow"],
  ...["#trapdoors", "#fence_gates", "#all_signs", "#climbable", "#saplings", "#crops", "#buttons"],
  ...["cobweb", "sweet_berry_bush", "lava_cauldron", "torch", "wall_torch", "tripwire"],
];

/** Every tag here must exist in 1.20.5, which `#air` does not. */
const IS_SAFE = [
  "if block ~ ~ ~ air if block ~ ~1 ~ air",
  ...BAD_FLOORS.map((block) => `unless block ~ ~-1 ~ ${block}`),
].join(" ");

/** Whether a player can stand where these steps of an `execute` lead. */
export async function isSafe(game: Game, steps: string): Promise<boolean> {
  const reply = await game.run(`execute ${steps} ${IS_SAFE}`);
  if (reply.includes("<--[HERE]"))
    throw new Obstacle(`The game cannot test a landing: "${reply.slice(0, 100)}".`);
  return reply.includes("Test passed");
}

/** The columns to try, nearest first: the centre, then eight around it at each distance. */
const COLUMNS = [
  [0, 0],
  ...[1, 2, 4, CORE_REACH].flatMap((reach) =>
    [0, -reach, reach].flatMap((x) => [0, -reach, reach].map((z) => [x, z])).slice(1),
  ),
];

/**
 * Finds where a player can land, and returns the steps of an `execute` that lead there: the arrival
 * point, or else the top of whatever stands near it. Over the void, it first places a foothold.
 */
export async function findLanding(plot: Plot): Promise<string | undefined> {
  const { game, layout, cell, realm } = plot;
  const { x, y, z } = inCell(layout, cell, ARRIVAL);
  const stepsTo = ([east = 0, south = 0]: number[]) =>
    `${stepInto(realm)} positioned ${x + east + 0.5} ${y} ${z + south + 0.5}`;
  const arrival = stepsTo([0, 0]);
  const tops = COLUMNS.map((column) => `${stepsTo(column)} positioned over motion_blocking`);
  for (const steps of [arrival, ...tops]) if (await isSafe(game, steps)) return steps;
  await placeBlocks(plot, [inCell(layout, cell, FOOTHOLD)]);
  return (await isSafe(game, arrival)) ? arrival : undefined;
}
