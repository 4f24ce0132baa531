import type { GameMatch } from "@/lib/modules/bingo/protocol";
import { findPlayers, warn, type Bridge, type Game } from "@/module-kit/bridge";
import { COUNT, mostOf, READY } from "./names";
import type { Stage, Watch } from "./stage";

const PLAYING = `@a[scores={${READY}=1..}]`;
/** A card in the game, or a plugin's item, is not the plain item that it is made of. */
const PLAIN = "[!custom_data~{classeur:{}},!custom_data~{itemsadder:{}}]";

/** Parsing comes before the search for a player. */
const isKnown = async (game: Game, test: string) =>
  (await game.run(`clear @a[tag=classeur.nobody] ${test} 0`)).includes("No player was found");

/** An id that the game does not have is taken for ItemsAdder's, on a server with plugins. */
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

/** `clear … 0` takes nothing, and also counts the off hand, the armour and the cursor. */
export async function countBelongings({ game, watches }: Stage): Promise<void> {
  for (const { test, objective } of watches) {
    const steps = `as @a[scores={${READY}=-1}] store result score @s ${objective}`;
    await game.run(game.execute(steps, `clear @s ${test} 0`));
  }
}

/**
 * Those who carry more of the item than at any time in the round. One command for all the players,
 * and a second if any has the item. Operators see neither.
 */
export async function findGainers({ game }: Stage, { test, objective }: Watch): Promise<string[]> {
  const counted = `store result score @s ${COUNT} if items entity @s container.* ${test}`;
  if (!(await game.passes(`as ${PLAYING} ${counted}`))) return [];
  return findPlayers(game, PLAYING, `if score @s ${COUNT} > @s ${objective}`);
}

/** Follows `findGainers`, once the gain is on disk. */
export async function noteGain({ game }: Stage, { objective }: Watch, uuid: string) {
  const noted = `store result score @s ${objective}`;
  await game.run(game.as(uuid, `scoreboard players get @s ${COUNT}`, noted));
}
