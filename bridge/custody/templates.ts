import { isSafeInCommand } from "@/lib/contracts/minecraft/identity";
import { refused, type Ending, type Handover } from "./handover";
import { gameNameOf, unsafeName } from "./names";
import { isAllowed } from "./run-reward";

/**
 * Checks a command that the site wrote from a template. Returns the outcome to report if the
 * command cannot be run, and undefined if it can.
 */
export async function objectionTo(
  handover: Handover,
  command: string,
  allowed: readonly string[][],
): Promise<Ending> {
  const { bridge, game, delivery } = handover;
  const { uuid, name } = delivery.player;
  if (command === "")
    return delivery.template === "" || isSafeInCommand(name)
      ? refused("This is turned off on the site.")
      : unsafeName(handover, name);
  if (/\p{Cc}/u.test(command) || Buffer.byteLength(command) > game.rcon.maxBytes)
    return refused(`RCON takes one line of up to ${game.rcon.maxBytes} bytes.`);
  if (!isAllowed(command, allowed)) {
    const detail = `Restart the bridge with an --allow-command for: ${command.slice(0, 200)}`;
    bridge.log(`A command is not allowed. ${detail}`);
    return { result: "failed", reason: "not_allowed", detail };
  }
  // The player was renamed, and the site does not know yet. The command holds the old name, which
  // may belong to someone else.
  if (bridge.online.get(uuid)?.name !== name) return { result: "deferred", reason: "offline" };
  const gameName = command.includes(name) ? await gameNameOf(handover) : name;
  return gameName === name ? undefined : unsafeName(handover, gameName);
}
