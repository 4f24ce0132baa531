import { OperatorError } from "@/lib/platform/base/operator-error";
import { withCleanUp } from "../clean-up";
import { loadEnvironment, readSettings, type Settings } from "../settings/settings";
import { findRunningSite, sendTask, type Outcome } from "../tasks/send-task";
import type { Task } from "../tasks/tasks";

function perform(settings: Settings, task: Task): Promise<Outcome> {
  return withCleanUp(async (cleanUp) => {
    const holder = await findRunningSite(settings, cleanUp);
    if (holder) return sendTask(holder, task);
    const [{ openSite }, { runTask }] = await Promise.all([
      import("../site/open-site"),
      import("../tasks/tasks"),
    ]);
    return runTask(await openSite(settings, cleanUp), settings, task);
  });
}

/** Runs an operator's task whether or not the site is running, and prints its outcome. */
export async function operate(task: Task): Promise<void> {
  const { ok, output, notes = [] } = await perform(readSettings(loadEnvironment()), task);
  for (const note of notes) console.error(note);
  if (!ok) throw new OperatorError(output);
  console.log(output);
}
