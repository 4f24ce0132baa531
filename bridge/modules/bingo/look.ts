import { findPlayers, scoresOf } from "@/module-kit/bridge";
import { findGainers, noteGain } from "./items";
import { DEATHS, DEATHS_SEEN, READY } from "./names";
import type { Stage } from "./stage";

/** If a death count rises by more than this between two checks, someone set the score by hand. */
const MAX_DEATHS_AT_ONCE = 50;

const eventOf = ({ match }: Stage, player: string, at: string) => ({
  ...{ id: crypto.randomUUID(), match: match.id, round: match.round, player, at },
});

async function lookForItems(stage: Stage, at: string): Promise<void> {
  const { bingo, match, seated, reported } = stage;
  for (const watch of stage.watches) {
    const { square } = watch;
    for (const uuid of await findGainers(stage, watch)) {
      const seat = seated.get(uuid);
      if (!seat?.isReady) continue;
      const key = `${match.revision} ${seat.team} ${square}`;
      if (!match.squares[square]?.takenBy.includes(seat.team) && !reported.has(key)) {
        bingo.state.events.push({ type: "item", ...eventOf(stage, uuid, at), square });
        reported.add(key);
      }
      await bingo.save();
      await noteGain(stage, watch, uuid);
    }
  }
}

/**
 * Reports new deaths. A player's count and their events are saved in one write, so a restart cannot
 * count a death twice. If a score has fallen, counting starts again from its new value.
 */
async function lookForDeaths(stage: Stage, at: string): Promise<void> {
  const { bingo, game, seated } = stage;
  const { events, deaths } = bingo.state;
  const selector = `@a[scores={${DEATHS}=1..,${READY}=1..}]`;
  const unseen = `unless score @s ${DEATHS} = @s ${DEATHS_SEEN}`;
  for (const uuid of await findPlayers(game, selector, unseen)) {
    const count = seated.get(uuid)?.isReady && (await scoresOf(game, uuid))?.get(DEATHS);
    if (!count) continue;
    const gain = count - (deaths[uuid] ?? count);
    for (let made = 0; made < gain && gain <= MAX_DEATHS_AT_ONCE; made++)
      events.push({ type: "death", ...eventOf(stage, uuid, at) });
    deaths[uuid] = count;
    await bingo.save();
    await game.run(game.as(uuid, `scoreboard players set @s ${DEATHS_SEEN} ${count}`));
  }
}

/**
 * Checks the game once for finds and deaths. They all get the same timestamp, so that the order in
 * which squares and players are checked never decides a place. Checks go on during a pause, and the
 * site ignores what happened while the clock was stopped.
 */
export async function look(stage: Stage): Promise<void> {
  const at = new Date(Date.now() + stage.bingo.state.clockOffsetMs).toISOString();
  await lookForItems(stage, at);
  await lookForDeaths(stage, at);
}
