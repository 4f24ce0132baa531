import { runAtConsole } from "./console";
import { refused, withoutSlash, type Ending, type Handover } from "./handover";
import { isComplaint } from "./run-reward";
import { objectionTo } from "./templates";

/** Setting a title twice does no harm, so after a lost answer the claim is simply run again. */
export async function showTitle(handover: Handover): Promise<Ending> {
  const { bridge, game, delivery } = handover;
  const command = withoutSlash(delivery.text);
  if (command === "" && !delivery.template) return { result: "done" };
  const objection = await objectionTo(handover, command, bridge.settings.allowedCommands);
  if (objection) return objection;
  const reply = await runAtConsole(bridge, game, command);
  // An empty reply counts as a success, because LuckPerms answers later, from another thread.
  return isComplaint(reply) ? refused(reply) : { result: "done" };
}
