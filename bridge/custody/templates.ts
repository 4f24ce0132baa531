import { isSafeInCommand } from "@/lib/contracts/minecraft/identity";
import { refused, type Ending, type Handover } from "./handover";
import { gameNameOf, unsafeName } from "./names";
import { isAllowed } from "./run-reward";

/** Why a command that the site wrote from a template cannot be run, if it cannot. */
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
  // The site has yet to hear of a rename, and wrote a name that may now be someone else's.
  if (bridge.online.get(uuid)?.name !== name) return { result: "deferred", reason: "offline" };
  const gameName = command.includes(name) ? await gameNameOf(handover) : name;
  return gameName === name ? undefined : unsafeName(handover, gameName);
}
