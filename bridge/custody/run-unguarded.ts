import type { Outcome } from "@/lib/contracts/protocol/deliveries";
import { removeFrom } from "../journal";
import { runAtConsole } from "./console";
import type { Ending, Handover } from "./handover";

/**
 * Runs a command that cannot have a guard, at most once. If its reply is lost, only a person can
 * find out whether it ran.
 */
export async function runUnguarded(
  { bridge, game, delivery: { claim } }: Handover,
  command: string,
  judge: (reply: string) => Promise<Omit<Outcome, "claim">>,
): Promise<Ending> {
  const { journal } = bridge;
  const { attempts, reports } = journal.state;
  const attempt = { kind: "unguarded", claim } as const;
  attempts.push(attempt);
  try {
    await journal.save();
    if (!game.rcon.isOpen) throw game.rcon.close("");
  } catch (error) {
    removeFrom(attempts, attempt);
    throw error;
  }
  // If the connection breaks from here on, `resumeCustody` reports the attempt as uncertain, and
  // staff decide the delivery.
  const outcome = await judge(await runAtConsole(bridge, game, command));
  reports.push({ claim, ...outcome });
  removeFrom(attempts, attempt);
  await journal.save();
  return undefined;
}
