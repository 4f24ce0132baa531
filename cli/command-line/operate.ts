import { OperatorError } from "@/lib/platform/base/operator-error";
import type { Steps } from "@/lib/platform/base/progress";
import { withCleanUp } from "../clean-up";
import { loadEnvironment, readSettings, type Settings } from "../settings/settings";
import { withProgress } from "../site/progress-line";
import { findRunningSite, sendTask, type Outcome } from "../tasks/send-task";
import type { Task } from "../tasks/tasks";

function perform(settings: Settings, task: Task, steps: Steps): Promise<Outcome> {
  return withCleanUp(async (cleanUp) => {
    const holder = await findRunningSite(settings, cleanUp);
    if (holder) return sendTask(holder, task, steps);
    const [{ openSite }, { runTask }] = await Promise.all([
      import("../site/open-site"),
      import("../tasks/tasks"),
    ]);
    return runTask(await openSite(settings, cleanUp), settings, task, { steps });
  });
}

/** Runs an operator's task whether or not the site is running, and prints its outcome. */
export async function operate(task: Task): Promise<void> {
  const settings = readSettings(loadEnvironment());
  const { ok, output, notes = [] } = await withProgress((steps) => perform(settings, task, steps));
  for (const note of notes) console.error(note);
  if (!ok) throw new OperatorError(output);
  console.log(output);
}
