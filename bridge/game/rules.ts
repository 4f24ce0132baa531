import type { Game } from "./game";

const VALUE = /Game ?rule \S+ is (?:currently|now|already) set to:? (-?\w+)/;

/** `dimension` matters on Paper, which keeps separate game rules for each dimension. */
async function gamerule(game: Game, words: string, dimension?: string): Promise<string | null> {
  const command = `gamerule ${words}`;
  const reply = await game.run(dimension ? game.execute(`in ${dimension}`, command) : command);
  return VALUE.exec(reply)?.[1] ?? null;
}

/** Null if the game has no such rule, or no such dimension. */
export const readRule = (game: Game, name: string, dimension?: string) =>
  gamerule(game, name, dimension);

/** Sets a rule, then reads it back and returns the value that the game reports. */
export async function setRule(game: Game, name: string, value: string, dimension?: string) {
  await gamerule(game, `${name} ${value}`, dimension);
  return readRule(game, name, dimension);
}
