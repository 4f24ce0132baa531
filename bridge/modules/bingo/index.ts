import { isOn, keepDoing, pause, tell, type BridgeModule, type Game } from "@/module-kit/bridge";
import { parseText } from "@/module-kit/shared";
import { followSite } from "./follow-site";
import { look } from "./look";
import { giveTeamsBack, putBack } from "./put-back";
import { commandRunner } from "./run-commands";
import { readyPlayers, seatPlayers, showPoints } from "./seats";
import { setUp } from "./set-up";
import type { Stage } from "./stage";
import { openBingo, type Bingo } from "./state";
import { answerTriggers } from "./triggers";

/** The time between two checks of the game, in polls. By default it comes to one second. */
const POLLS_A_LOOK = 2.5;

/**
 * Returns the function that runs one step of the match in the game. With no match and nothing to
 * undo, a step sends no command.
 */
function gameSide(bingo: Bingo) {
  const { bridge, state } = bingo;
  const runCommands = commandRunner(bingo);
  let stage: Stage | undefined;

  async function announce(game: Game): Promise<void> {
    for (const line of bingo.announcements.splice(0))
      await tell(game, "everyone", [{ runs: parseText(line) }]);
  }

  return async (game: Game): Promise<void> => {
    const { match } = state;
    const isOver = match?.phase === "ended" || match?.phase === "cancelled";
    const isPlayed = match && match.round > 0 && !isOver;
    if (isOver) {
      if (match.round > 0) await announce(game);
      if (match.commandsWaiting) await runCommands(game);
      bingo.announcements.length = 0;
      state.match = null;
    }
    if (!isPlayed || (state.before && state.before.match !== match.id)) {
      stage = undefined;
      await putBack(bingo, game);
    }
    if (!isPlayed) return giveTeamsBack(bingo, game);

    if (stage?.game !== game || stage.match.round !== match.round)
      stage = await setUp(bingo, game, match);
    stage.match = match;
    await seatPlayers(stage);
    await showPoints(stage);
    await announce(game);
    // Run the hooks before counting inventories, because a hook may empty them or hand out a kit.
    if (match.commandsWaiting) await runCommands(game);
    match.commandsWaiting = false;
    if (bridge.online.size === 0) return;
    if (match.phase !== "break") {
      await readyPlayers(stage);
      await look(stage);
    }
    await answerTriggers(stage);
  };
}

/** The game and the site have separate loops, so finds are still noted while the site is down. */
export const bingo: BridgeModule = {
  name: "bingo",
  async run(bridge) {
    const bingo = await openBingo(bridge);
    const { timing, stopping } = bridge;
    const lookMs = timing.pollMs * POLLS_A_LOOK;
    const runStep = gameSide(bingo);
    await Promise.all([
      keepDoing(bridge, "following the Bingo match", async () => {
        const isFollowed = isOn(bridge, "bingo");
        if (isFollowed) await followSite(bingo);
        else bingo.state.match = null;
        await pause(isFollowed && !bingo.state.match ? lookMs * 2 : lookMs / 2, stopping);
      }),
      keepDoing(bridge, "playing the Bingo match", async () => {
        if (bridge.game) await runStep(bridge.game);
        await bingo.save();
        await pause(lookMs, stopping);
      }),
    ]);
  },
};
