import { lookForDeaths } from "./deaths";
import { findGainers, noteGain } from "./items";
import { eventOf, type Stage } from "./stage";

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
 * Checks the game once for finds and deaths. They all get the same timestamp, so that the order in
 * which squares and players are checked never decides a place. Checks go on during a pause, and the
 * site ignores what happened while the clock was stopped.
 */
export async function look(stage: Stage): Promise<void> {
  const at = new Date(Date.now() + stage.bingo.state.clockOffsetMs).toISOString();
  await lookForItems(stage, at);
  await lookForDeaths(stage, at);
}
