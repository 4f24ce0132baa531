import { findPlayers, scoresOf, type Game } from "@/module-kit/bridge";
import { isSafeInCommand } from "@/module-kit/shared";
import { DEATHS, DEATHS_SEEN, PLACED, READY } from "./names";
import { eventOf, type Stage } from "./stage";

/** If a death count rises by more than this between two checks, someone set the score by hand. */
const MAX_DEATHS_AT_ONCE = 50;

/**
 * Reports a player's new deaths. Their count and their events are saved in one write, so a restart
 * cannot count a death twice. If the score has fallen, counting starts again from its new value.
 */
async function noteDeaths(stage: Stage, uuid: string, count: number, at: string): Promise<void> {
  const { events, deaths } = stage.bingo.state;
  const gain = count - (deaths[uuid] ?? count);
  for (let made = 0; made < gain && gain <= MAX_DEATHS_AT_ONCE; made++)
    events.push({ type: "death", ...eventOf(stage, uuid, at) });
  deaths[uuid] = count;
  await stage.bingo.save();
}

async function lookAtOnlinePlayers(stage: Stage, at: string): Promise<void> {
  const { game, seated } = stage;
  const selector = `@a[scores={${DEATHS}=1..,${READY}=1..}]`;
  const unseen = `unless score @s ${DEATHS} = @s ${DEATHS_SEEN}`;
  for (const uuid of await findPlayers(game, selector, unseen)) {
    const seat = seated.get(uuid);
    if (!seat?.isReady) continue;
    const player = await game.reach(uuid);
    const count = (await scoresOf(game, player))?.get(DEATHS);
    if (!count) continue;
    await noteDeaths(stage, uuid, count, at);
    // The player may have slept in a bed since the round began, and would then respawn there.
    await game.run(game.as(player, `scoreboard players reset @s ${PLACED}`));
    seat.isPlaced = false;
    await game.run(game.as(player, `scoreboard players set @s ${DEATHS_SEEN} ${count}`));
  }
}

/** Null if the score is not set. */
const deathsOf = (game: Game, name: string) =>
  game.ask(`scoreboard players get ${name} ${DEATHS}`, (reply) => {
    const count = / has (\d+) \[/.exec(reply)?.[1];
    if (count) return Number(count);
    return /none is set|Unknown scoreboard objective| has -/.test(reply) ? null : undefined;
  });

/**
 * Reads the deaths of each player who has left, once. Otherwise a player could escape the penalty
 * by leaving before the next check. No selector finds an offline player, so this takes their name.
 */
async function lookAtAbsentPlayers(stage: Stage, at: string): Promise<void> {
  const { bingo, game, match, absent } = stage;
  const { online } = bingo.bridge;
  for (const [uuid, { name, round }] of Object.entries(bingo.state.entered)) {
    if (online.has(uuid)) absent.delete(uuid);
    if (online.has(uuid) || absent.has(uuid) || round !== match.round) continue;
    // The game takes a name to mean whoever is online with it, in any case.
    const isStillTheirs = ![...online.values()].some(
      (player) => player.name.toLowerCase() === name.toLowerCase(),
    );
    const count = isSafeInCommand(name) && isStillTheirs && (await deathsOf(game, name));
    if (count) await noteDeaths(stage, uuid, count, at);
    absent.add(uuid);
  }
}

export async function lookForDeaths(stage: Stage, at: string): Promise<void> {
  await lookAtOnlinePlayers(stage, at);
  await lookAtAbsentPlayers(stage, at);
}
