// Writing to the game's command storage, where the data pack finds what the site has decided.
import type { Game } from "@/module-kit/bridge";

/** The command must be safe to repeat. */
export const write = (game: Game, command: string): Promise<boolean> =>
  game.ask(command, (reply) => /Modified storage|Nothing changed/.test(reply) || undefined);

export const hasStamp = (game: Game, storage: string, stamp: string): Promise<boolean> =>
  game.ask(
    `execute if data storage ${storage} {stamp:"${stamp}"}`,
    (reply) => reply.includes("Test passed") || (reply.includes("Test failed") ? false : undefined),
  );

/** The fewest commands that merge these entries, each written `key:value`, into a compound. */
export function merging(game: Game, storage: string, path: string, entries: string[]): string[] {
  const merge = (joined: string) =>
    `data modify storage ${storage} ${path} merge value {${joined}}`;
  const batches: string[] = [];
  for (const entry of entries) {
    const longer = `${batches.at(-1)},${entry}`;
    if (batches.length > 0 && game.fits(merge(longer))) batches[batches.length - 1] = longer;
    else batches.push(entry);
  }
  return batches.map(merge);
}
