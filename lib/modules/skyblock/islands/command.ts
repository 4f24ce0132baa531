import { HOUR_MS, MINUTE_MS } from "@/module-kit/shared";
import {
  lockPlayers,
  playerCommandOf,
  requireNotFrozen,
  spendAllowance,
  type PlayerTurn,
} from "@/module-kit/site";
import { lockSky, type Sky } from "../store/sky";
import { INPUTS, type ActionName, type InputOf } from "./inputs";

export type SkyTurn = PlayerTurn & { sky: Sky };

/** Each command wakes the game server and refreshes open pages. */
const COMMANDS = { name: "skyblock", max: 60, windowMs: MINUTE_MS };
const APPROACHES = { name: "skyblock-approach", max: 30, windowMs: HOUR_MS };

/** A player's command. It runs with the player and the whole of SkyBlock locked. */
export const skyCommand = <Name extends ActionName, Answer extends object>(
  name: Name,
  run: (turn: SkyTurn, input: InputOf<Name>) => Promise<Answer>,
  { isOpenToFrozen = false } = {},
) =>
  playerCommandOf("skyblock", {
    name: `skyblock-${name}`,
    input: INPUTS[name],
    async run(turn, input, context) {
      const frozen = await lockPlayers(turn.tx, [turn.player]);
      if (!isOpenToFrozen) requireNotFrozen(frozen, turn.player);
      await spendAllowance(context, COMMANDS, turn.player);
      return run({ ...turn, sky: await lockSky(turn) }, input as InputOf<Name>);
    },
  });

/** Limits what puts a notice in a stranger's inbox, which is an invitation or a ban. */
export const countApproach = ({ tx, now, player }: SkyTurn) =>
  spendAllowance({ db: tx, now: () => now }, APPROACHES, player);
