import type { GameMatch } from "@/lib/modules/bingo/protocol";
import { warn, type Game } from "@/module-kit/bridge";
import { chooseCentre, isInsideBorder } from "./choose-centre";
import { mayUse } from "./permissions";
import type { Bingo, Centre, Plot } from "./state";

/** The chunks that are kept loaded are the centre's and the eight around it. */
const OFFSETS = [0, -16, 16];
/** For how many checks of the game a round that has started waits for its terrain. */
const PATIENCE = 20;

const NO_ROOM =
  "Bingo found no untouched terrain inside the world border, so the players stay where they are. " +
  "The border may be too narrow, or the bridge cannot read its centre from the server's files.";

/** The round under way. In the lobby or a break it is the next one, or 0 if there is none. */
function roundToPrepare({ phase, round, rounds }: GameMatch): number {
  if (phase === "running" || phase === "paused") return round;
  return round < rounds ? round + 1 : 0;
}

/** The game stands still while `forceload` generates a chunk, so each has its own command. */
async function force(game: Game, { x, z }: Plot, isLate: () => boolean): Promise<void> {
  for (const dx of OFFSETS)
    for (const dz of OFFSETS) if (!isLate()) await game.run(`forceload add ${x + dx} ${z + dz}`);
}

async function release({ state: { plot }, save }: Bingo, game: Game): Promise<void> {
  if (!plot?.isForced) return;
  const { x, z } = plot;
  await game.run(`forceload remove ${x - 16} ${z - 16} ${x + 16} ${z + 16}`);
  // Save the world first. Otherwise a crash could leave the chunks loaded for ever.
  await game.run("save-all");
  plot.isForced = false;
  await save();
}

/**
 * The progress with one round's terrain. It is forgotten when the bridge restarts and when the round
 * starts, so that everything is checked again then.
 */
interface Work {
  key: string;
  looks: number;
  startedMs?: number;
  /** The connection over which the chunks were forced. A crash of the game may forget them. */
  forcedIn?: Game;
  hasNoRoom?: boolean;
}

/**
 * Returns a function that keeps one round's terrain loaded, and releases any other. It gives the
 * centre of the round under way, or "loading" while the players must wait for it. It gives
 * undefined between rounds, and for a match that is played where its players are.
 */
export function terrainKeeper(bingo: Bingo) {
  const { bridge, state, save } = bingo;
  let work: Work = { key: "", looks: 0 };

  /** A slow server delays the round, but never stops it: a teleport loads what is missing. */
  const isLate = () =>
    work.looks > PATIENCE || Date.now() - (work.startedMs ?? Infinity) > bridge.timing.replyMs;

  async function plotFor(game: Game, match: GameMatch, round: number): Promise<Plot | undefined> {
    const { plot } = state;
    // A site that was restored from a backup can give a new match the number of an earlier one.
    const isSpent = plot?.isInUse && round > match.round;
    if (plot?.match === match.id && plot.round === round && !isSpent) {
      // The owner may have moved the border since this centre was drawn.
      const isChecked = plot.isInUse || work.forcedIn === game;
      if (isChecked || (await isInsideBorder(bingo, game, plot))) return plot;
    }
    await release(bingo, game);
    state.plot = null;
    const centre = work.hasNoRoom ? undefined : await chooseCentre(bingo, game, isLate);
    work.hasNoRoom = !centre;
    warn(bridge, "bingo_no_terrain", !centre && NO_ROOM);
    if (!centre) return undefined;
    state.centres.push(centre);
    work.forcedIn = undefined;
    return (state.plot = { ...centre, match: match.id, round, isForced: false, isInUse: false });
  }

  return async (game: Game, match: GameMatch | null): Promise<Centre | "loading" | undefined> => {
    const isWanted = match?.freshTerrain && mayUse(bridge, "freshTerrain");
    const round = isWanted ? roundToPrepare(match) : 0;
    const isUnderWay = round === match?.round;
    const key = `${match?.id} ${round} ${isUnderWay}`;
    if (work.key !== key) work = { key, looks: 0 };
    if (!match || round === 0) {
      warn(bridge, "bingo_no_terrain", false);
      return void (await release(bingo, game));
    }
    if (isUnderWay)
      Object.assign(work, { looks: work.looks + 1, startedMs: work.startedMs ?? Date.now() });
    const plot = await plotFor(game, match, round);
    if (!plot) return undefined;
    if (work.forcedIn !== game) {
      plot.isForced = true;
      await save();
      await force(game, plot, isLate);
      work.forcedIn = game;
    }
    if (!isUnderWay) return undefined;
    plot.isInUse ||= isLate() || (await game.passes(`if loaded ${plot.x} 0 ${plot.z}`));
    if (plot.isInUse) return plot;
    const { prefix = "", loading } = match.texts;
    if (work.looks === 1 && loading) bingo.announcements.push(prefix + loading);
    return "loading";
  };
}
