import type { GameMatch } from "@/lib/modules/bingo/protocol";
import { findPlayers, warn, type Bridge, type Game } from "@/module-kit/bridge";
import { COUNT, mostOf, READY } from "./names";
import type { Stage, Watch } from "./stage";

const PLAYING = `@a[scores={${READY}=1..}]`;
/** Excludes Classeur's and ItemsAdder's items, which must not count as their vanilla base item. */
const PLAIN = "[!custom_data~{classeur:{}},!custom_data~{itemsadder:{}}]";

/**
 * Whether the game knows this item. It parses a command before it looks for players, so "No player
 * was found" means that the item is valid.
 */
const isKnown = async (game: Game, test: string) =>
  (await game.run(`clear @a[tag=classeur.nobody] ${test} 0`)).includes("No player was found");

/**
 * The game's item predicate for an id, or undefined if the server has no such item. On Paper, an id
 * that the game does not know is assumed to be an ItemsAdder item.
 */
async function testFor(game: Game, item: string): Promise<string | undefined> {
  const [namespace = "", name = "", id] = item.split(":");
  if (id) {
    const data = `MMOITEMS_ITEM_TYPE:"${name.toUpperCase()}",MMOITEMS_ITEM_ID:"${id.toUpperCase()}"`;
    return `*[custom_data~{${data}}]`;
  }
  if (await isKnown(game, item + PLAIN)) return item + PLAIN;
  if (!game.dialect.isPaper || /^(#|minecraft$)/.test(namespace)) return undefined;
  return `*[custom_data~{itemsadder:{namespace:"${namespace}",id:"${name}"}}]`;
}

export async function watchesOf(bridge: Bridge, game: Game, { squares }: GameMatch) {
  const wanted = squares.flatMap(({ items }, square) => items.map((item) => ({ item, square })));
  const [watches, unknown] = [[] as Watch[], [] as string[]];
  for (const [index, { item, square }] of wanted.entries()) {
    const test = await testFor(game, item);
    if (test) watches.push({ square, test, objective: mostOf(index) });
    else unknown.push(item);
  }
  const detail = `This server has no such item for the Bingo grid: ${unknown.join(", ")}.`;
  warn(bridge, "bingo_unknown_items", unknown.length > 0 && detail);
  return watches;
}

/**
 * Records how many of each watched item the newly arrived players already carry. `clear … 0` counts
 * without removing anything, and includes the off hand, the armour and the cursor.
 */
export async function countBelongings({ game, watches }: Stage): Promise<void> {
  for (const { test, objective } of watches) {
    const steps = `as @a[scores={${READY}=-1}] store result score @s ${objective}`;
    await game.run(game.execute(steps, `clear @s ${test} 0`));
  }
}

/**
 * Finds the players who carry more of the item than at any earlier time in the round. It takes one
 * command for all the players, and a second if any of them has the item. Neither command shows in
 * the operators' chat.
 */
export async function findGainers({ game }: Stage, { test, objective }: Watch): Promise<string[]> {
  const counted = `store result score @s ${COUNT} if items entity @s container.* ${test}`;
  if (!(await game.passes(`as ${PLAYING} ${counted}`))) return [];
  return findPlayers(game, PLAYING, `if score @s ${COUNT} > @s ${objective}`);
}

/**
 * Stores the count that `findGainers` took as the player's new highest. Call it only after the find
 * is saved to disk.
 */
export async function noteGain({ game }: Stage, { objective }: Watch, uuid: string) {
  const noted = `store result score @s ${objective}`;
  await game.run(game.as(await game.reach(uuid), `scoreboard players get @s ${COUNT}`, noted));
}
