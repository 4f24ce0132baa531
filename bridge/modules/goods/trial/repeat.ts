import type { Bridge } from "@/module-kit/bridge";
import { SaveFailed } from "../world/save";
import type { Workshop } from "../world/workshop";
import { WorkshopFault } from "../world/world";
import { sendThroughBarrel } from "./barrel";
import { recordTrial } from "./record";

/** Repeats the trial after an upgrade of the game. The owner gave consent by running the first. */
export async function repeatTrial({ files, log }: Bridge, workshop: Workshop): Promise<void> {
  const changes = await sendThroughBarrel(workshop).catch((error: unknown) => {
    throw error instanceof SaveFailed ? new WorkshopFault(error.message) : error;
  });
  await recordTrial(files, workshop, changes.length === 0);
  const verdict = changes.length === 0 ? "They all came back unchanged." : changes.join(" ");
  log(`The game has changed, so difficult items were sent through it again. ${verdict}`);
}
