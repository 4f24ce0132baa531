import { z } from "zod";
import type { Bridge } from "../context";
import { readJson } from "../files";
import type { Game } from "../game/game";
import { readEntityData } from "../game/replies";
import * as board from "../game/scoreboard";
import { removeFrom, STATE_DIR, tally, type Place, type Player, type Sighting } from "../journal";
import { countsOf, gainsBetween } from "./kill-gains";

const FORMAT = 1;
const tallyFile = tally.extend({ format: z.literal(FORMAT) });

/**
 * The game keeps scores by name, and is case-sensitive. Some disks are not, so the name is in hex.
 */
const fileOf = (name: string) => `${STATE_DIR}/players/${Buffer.from(name).toString("hex")}.json`;

/** Journals a join or some kills. */
export function addSighting(bridge: Bridge, player: Player, kill?: Sighting["kill"], count = 1) {
  bridge.numbering.add(bridge.journal.state.sightings, player, kill, count);
  bridge.bells.courier.ring();
}

async function placeOf(game: Game, target: string): Promise<Place | undefined> {
  const dimension = await game.ask(`data get entity ${target} Dimension`, readEntityData);
  const mode = await game.ask(`data get entity ${target} playerGameType`, readEntityData);
  return dimension && mode ? { dimension, gameMode: Number(mode) } : undefined;
}

/** The last tally for a name. Null if the name was never seen, undefined if its file is damaged. */
async function lastTally({ journal, files }: Bridge, name: string) {
  const open = journal.state.tallies.find((one) => one.name === name);
  if (open) return open;
  const json = await readJson(files, fileOf(name));
  return json === null ? null : tallyFile.safeParse(json).data;
}

/**
 * Journals the kills that a player's scores have gained, and returns whether the player is new.
 * Scores are never reset, because a kill between the reading and the reset would be lost. A score
 * that has fallen, or that a previous owner of the name left, counts no kills: it only becomes the
 * new starting point.
 */
export async function countKills(bridge: Bridge, game: Game, player: Player): Promise<boolean> {
  const { uuid, name } = player;
  const target = await game.reach(uuid);
  const noted = `store result score @s ${board.KILLS_SEEN}`;
  await game.run(game.as(target, `scoreboard players get @s ${board.KILLS}`, noted));
  const scores = await board.scoresOf(game, target);
  if (!scores) return false;
  const counts = countsOf(scores);
  const last = await lastTally(bridge, name);
  const isTheirs = last === null || last?.uuid === uuid;
  const gains = isTheirs ? gainsBetween(last?.counts, counts) : [];
  if (gains.length > 0) {
    const place = await placeOf(game, target);
    // The player has just left. Their tally is unchanged, so these kills count when they next join.
    if (!place) return false;
    for (const { kill, count } of gains) addSighting(bridge, player, { ...place, ...kill }, count);
  }
  const { tallies } = bridge.journal.state;
  removeFrom(tallies, ...tallies.filter((one) => one.name === name));
  tallies.push({ uuid, name, counts });
  return last?.uuid !== uuid;
}

/**
 * Returns whether the player is new, without reading their scores. A name that was never seen gets
 * an empty tally, so that the player is new only once. Any other tally is left as it is, because
 * only the scores can tell where counting must start.
 */
export async function noteNewcomer(bridge: Bridge, { uuid, name }: Player): Promise<boolean> {
  const last = await lastTally(bridge, name);
  if (last === null) bridge.journal.state.tallies.push({ uuid, name, counts: countsOf(new Map()) });
  return last?.uuid !== uuid;
}

export const findKillers = (game: Game): Promise<string[]> =>
  board.findPlayers(
    game,
    `@a[scores={${board.KILLS}=1..}]`,
    `unless score @s ${board.KILLS} = @s ${board.KILLS_SEEN}`,
  );

/** Moves the tallies of those who have left out of the journal, each to a file of its own. */
export async function fileTallies({ journal, files, online }: Bridge): Promise<void> {
  const { tallies } = journal.state;
  const gone = tallies.filter(({ uuid, name }) => online.get(uuid)?.name !== name);
  if (gone.length === 0) return;
  // Save the journal first. Otherwise, after a crash, a tally file could count kills whose
  // sightings were never saved.
  await journal.save();
  for (const { name, ...kept } of gone)
    await files.write(fileOf(name), `${JSON.stringify({ format: FORMAT, ...kept })}\n`);
  removeFrom(tallies, ...gone);
  await journal.save();
}
