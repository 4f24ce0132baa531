import { z } from "zod";
import { takeBackup } from "@/lib/admin/backups/take-backup";
import { textsSchema } from "@/lib/content/config/file-names";
import { invite } from "@/lib/core/auth/invitations";
import { createLoginLink } from "@/lib/core/auth/login-links";
import {
  installedModules,
  isModuleOn,
  offWarning,
  switchModule,
} from "@/lib/core/module-api/switches";
import { checkLedger } from "@/lib/link/game-commands/check-ledger";
import { OPERATOR, ROLES } from "@/lib/platform/base/actor";
import type { Steps } from "@/lib/platform/base/progress";
import type { Site } from "@/lib/platform/site/site";
import { fileImport, importFile } from "@/lib/tcg-plugin/player-import/import-file";
import type { Settings } from "../settings/settings";
import { handOver } from "../site/handover";
import { thisProgram } from "../site/this-program";
import { describeImport } from "./import-report";
import { publishFolder, reviewFolder } from "./publish-folder";
import { writeResourcePack } from "./resource-pack-file";
import type { Outcome } from "./send-task";

/** What the operator can ask of the database, directly or through the running server. */
export const taskSchema = z.discriminatedUnion("task", [
  z.object({ task: z.literal("login-link"), name: z.string() }),
  z.object({ task: z.literal("invite"), name: z.string(), role: z.enum(ROLES) }),
  z.object({ task: z.literal("ledger-verify") }),
  z.object({ task: z.literal("module-list") }),
  z.object({ task: z.literal("module-switch"), id: z.string(), isOn: z.boolean() }),
  z.object({ task: z.literal("backup") }),
  z.object({ task: z.literal("resource-pack") }),
  fileImport.extend({ task: z.literal("import") }),
  z.object({ task: z.literal("config-review"), files: textsSchema(z.string()) }),
  z.object({
    task: z.literal("config-publish"),
    files: textsSchema(z.string()),
    note: z.string(),
  }),
]);

export type Task = z.output<typeof taskSchema>;

/** The command that asked for a task. */
export interface Caller {
  steps?: Steps | undefined;
  /** Aborts if the command was interrupted. */
  gone?: AbortSignal;
}

export async function runTask(
  site: Site,
  { dataFolder }: Settings,
  task: Task,
  { steps, gone }: Caller = {},
): Promise<Outcome> {
  switch (task.task) {
    case "login-link":
      return { ok: true, output: (await createLoginLink(site, OPERATOR, task.name)).url };
    case "invite":
      return { ok: true, output: await invite(site, OPERATOR, task) };
    case "ledger-verify": {
      const { ok, faults } = await checkLedger(site.db, steps?.("Checking the ledger"));
      return { ok, output: ok ? "The ledger is consistent." : faults.join("\n") };
    }
    case "module-list": {
      const lines = installedModules(site.db).map(
        ({ id }) => `${id}: ${isModuleOn(site.db, id) ? "on" : "off"}`,
      );
      return { ok: true, output: lines.join("\n") };
    }
    case "module-switch": {
      const warning = task.isOn ? undefined : await offWarning(site, OPERATOR, task.id, "en");
      await switchModule(site, OPERATOR, task.id, task.isOn);
      const state = `${task.id}: ${task.isOn ? "on" : "off"}`;
      return { ok: true, output: warning ? `Warning: ${warning}\n${state}` : state };
    }
    case "backup": {
      const output = await handOver({ what: "a backup", dataFolder, gone }, (file, stopping) =>
        takeBackup(site.db, thisProgram(), file, {
          running: true,
          sharesConnection: site.embedded,
          stopping,
          onProgress: steps?.("Backing up"),
        }),
      );
      return { ok: true, output };
    }
    case "resource-pack": {
      const output = await handOver({ what: "the pack", dataFolder, gone }, (file, stopping) =>
        writeResourcePack(site, file, steps, stopping),
      );
      return { ok: true, output };
    }
    case "import": {
      const onProgress = steps?.(task.dryRun ? "Checking the players" : "Importing the players");
      const report = await importFile(site, OPERATOR, task, onProgress);
      return { ok: !report.isRefused, output: describeImport(task, report) };
    }
    case "config-review":
      return reviewFolder(site, task.files);
    case "config-publish":
      return publishFolder(site, task);
  }
}
