import { callFunction, type Call } from "../world/call";
import { NAMESPACE } from "../world/functions";
import { handingOver, taking } from "../world/moves";
import type { Workshop } from "../world/workshop";

const NOBODY = "00000000-0000-0000-0000-000000000000";

/**
 * Runs the functions that need a player, without one, so that they change nothing. The game parses
 * every line of a function before it runs any, so a result shows that it understands them all.
 * Returns a sentence for each function that gives none.
 */
export async function runWithoutPlayer(workshop: Workshop): Promise<string[]> {
  const { game, atBarrel: steps } = workshop;
  const copy = { desk: `${NAMESPACE}_trial:spare`, id: "dry_run", player: NOBODY, slot: 0 };
  const calls: Call[] = [
    { name: "copy", steps, values: copy },
    { name: "matches_copy", steps, values: { ...copy, parcel: "none" } },
    { name: "free_slot", steps },
    { ...taking(workshop, copy), steps },
    { ...handingOver(workshop, { ...copy, parcel: "none" }), steps },
  ];
  const faults: string[] = [];
  for (const call of calls)
    if ((await callFunction(game, call)) === undefined)
      faults.push(`The game cannot run the function ${NAMESPACE}:${call.name}. See its log.`);
  return faults;
}
