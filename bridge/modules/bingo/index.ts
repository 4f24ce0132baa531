import { TERRAIN_ABILITY, type GameMatch } from "@/lib/modules/bingo/protocol";
import { isOn, keepDoing, pause, tell, type BridgeModule, type Game } from "@/module-kit/bridge";
import { parseText } from "@/module-kit/shared";
import { followSite } from "./follow-site";
import { sendHome } from "./homes";
import { look } from "./look";
import { warnOfRefusals } from "./permissions";
import { placePlayers } from "./place-players";
import { giveTeamsBack, putBack } from "./put-back";
import { commandRunner } from "./run-commands";
import { readyPlayers, seatPlayers, showPoints } from "./seats";
import { setUp } from "./set-up";
import type { Stage } from "./stage";
import { openBingo, type Bingo } from "./state";
import { terrainKeeper } from "./terrain";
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
  const tendTerrain = terrainKeeper(bingo);
  let stage: Stage | undefined;

  async function runWaiting(game: Game, match: GameMatch): Promise<void> {
    if (match.commandsWaiting) await runCommands(game, match);
    match.commandsWaiting = false;
  }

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
      await runWaiting(game, match);
      bingo.announcements.length = 0;
      state.match = null;
    }
    if (!isPlayed || (state.before && state.before.match !== match.id)) {
      stage = undefined;
      await putBack(bingo, game);
    }
    warnOfRefusals(bridge, isOver ? null : match);
    await sendHome(bingo, game, isPlayed ? match : null);
    if (!isPlayed) {
      await giveTeamsBack(bingo, game);
      if (match?.phase === "lobby") await runWaiting(game, match);
      return void (await tendTerrain(game, isOver ? null : match));
    }

    if (stage?.game !== game || stage.match.round !== match.round)
      stage = await setUp(bingo, game, match);
    stage.match = match;
    await seatPlayers(stage);
    await showPoints(stage);
    await announce(game);
    const centre = await tendTerrain(game, match);
    if (centre === "loading") return answerTriggers(stage);
    if (centre) await placePlayers(stage, centre);
    // Run the hooks after the teleport, because a hook may send the players elsewhere. Run them
    // before counting inventories, because a hook may empty them or hand out a kit.
    await runWaiting(game, match);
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
  abilities: [TERRAIN_ABILITY],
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
