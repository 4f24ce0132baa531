import type { Game } from "@/module-kit/bridge";
import { NAMESPACE, RESULTS, type FunctionName } from "./functions";

export interface Call {
  name: FunctionName;
  /** The `execute` steps that say where the function runs, and as whom. */
  steps: string;
  /** They are pasted into commands as they are, so none may come from a player. */
  values?: Record<string, string | number>;
}

export function commandOf(game: Game, { name, steps, values }: Call): string {
  const pairs = Object.entries(values ?? {}).map(([key, one]) => `${key}:${JSON.stringify(one)}`);
  return game.execute(steps, `function ${NAMESPACE}:${name}${values ? ` {${pairs.join()}}` : ""}`);
}

/**
 * Runs a function that is safe to repeat. Returns undefined if it gives no result, as when its player
 * has left. Another RCON client can erase a reply, so it asks twice.
 */
export async function callFunction(game: Game, call: Call): Promise<number | undefined> {
  const ask = async () => / returned (\d+)/.exec(await game.run(commandOf(game, call)))?.[1];
  const result = (await ask()) ?? (await ask());
  return result === undefined ? undefined : Number(result);
}

export type Result = keyof typeof RESULTS;

export const resultOf = (returned: number | undefined): Result =>
  (Object.keys(RESULTS) as Result[]).find((name) => RESULTS[name] === returned) ?? "failed";

/** Unlike `Game.passes`, this never takes an erased reply for a no. */
export const holds = (game: Game, condition: string): Promise<boolean> =>
  game.ask(
    `execute ${condition}`,
    (reply) => reply.includes("Test passed") || (reply.includes("Test failed") ? false : undefined),
  );
