import {
  BINGO_ROUTES,
  MAX_REPLY_LENGTH,
  type CommandResult,
  type GameMatch,
} from "@/lib/modules/bingo/protocol";
import {
  isAllowed,
  isComplaint,
  runAtConsole,
  withoutColors,
  withoutSlash,
  wordsOf,
  type Bridge,
  type Game,
} from "@/module-kit/bridge";
import type { Bingo } from "./state";

async function run(bridge: Bridge, game: Game, text: string): Promise<Omit<CommandResult, "id">> {
  const command = withoutSlash(text);
  const { maxBytes } = game.rcon;
  if (command === "" || /\p{Cc}/u.test(command) || Buffer.byteLength(command) > maxBytes)
    return { result: "failed", reply: `RCON takes one line of up to ${maxBytes} bytes.` };
  if (!isAllowed(command, bridge.settings.allowedCommands)) {
    const reply = `--allow-command "${wordsOf(command)[0]?.slice(0, 100)}"`;
    bridge.log(`A Bingo command is not allowed. To allow it, restart with ${reply}.`);
    return { result: "not_allowed", reply };
  }
  const reply = withoutColors(
    await bridge.queues.custody(() => runAtConsole(bridge, game, command)),
  );
  return {
    result: isComplaint(reply) ? "failed" : "done",
    reply: reply.slice(0, MAX_REPLY_LENGTH),
  };
}

/**
 * Returns a function that runs the match's waiting commands, each at most once. The site gives a
 * command to a single claim id, and the bridge discards that id before it runs the command. An id
 * is sent again only if it brought no command, for example because the answer was lost.
 */
export function commandRunner({ bridge, state, save }: Bingo) {
  let claim = crypto.randomUUID();
  return async (game: Game, { id, round }: GameMatch): Promise<void> => {
    const staged = { match: id, round };
    while (!bridge.stopping.aborted && game.rcon.isOpen) {
      const { command } = await bridge.site(BINGO_ROUTES.claimBingoCommands, { claim, staged });
      if (!command) return;
      claim = crypto.randomUUID();
      state.results.push({ id: command.id, ...(await run(bridge, game, command.text)) });
      await save();
    }
  };
}
