import { z } from "zod";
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
import type { Site } from "@/lib/platform/site/site";
import { fileImport, importFile } from "@/lib/tcg-plugin/player-import/import-file";
import type { Settings } from "../settings/settings";
import { handOverBackup } from "../site/backup-handover";
import { describeImport } from "./import-report";
import { publishFolder, reviewFolder } from "./publish-folder";
import type { Outcome } from "./send-task";

/** What the operator can ask of the database, directly or through the running server. */
export const taskSchema = z.discriminatedUnion("task", [
  z.object({ task: z.literal("login-link"), name: z.string() }),
  z.object({ task: z.literal("invite"), name: z.string(), role: z.enum(ROLES) }),
  z.object({ task: z.literal("ledger-verify") }),
  z.object({ task: z.literal("module-list") }),
  z.object({ task: z.literal("module-switch"), id: z.string(), isOn: z.boolean() }),
  z.object({ task: z.literal("backup") }),
  fileImport.extend({ task: z.literal("import") }),
  z.object({ task: z.literal("config-review"), files: textsSchema(z.string()) }),
  z.object({
    task: z.literal("config-publish"),
    files: textsSchema(z.string()),
    note: z.string(),
  }),
]);

export type Task = z.output<typeof taskSchema>;

export async function runTask(site: Site, { dataFolder }: Settings, task: Task): Promise<Outcome> {
  switch (task.task) {
    case "login-link":
      return { ok: true, output: (await createLoginLink(site, OPERATOR, task.name)).url };
    case "invite":
      return { ok: true, output: await invite(site, OPERATOR, task) };
    case "ledger-verify": {
      const { ok, faults } = await checkLedger(site.db);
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
    case "backup":
      return { ok: true, output: JSON.stringify(await handOverBackup(site.db, dataFolder)) };
    case "import": {
      const report = await importFile(site, OPERATOR, task);
      return { ok: !report.isRefused, output: describeImport(task, report) };
    }
    case "config-review":
      return reviewFolder(site, task.files);
    case "config-publish":
      return publishFolder(site, task);
  }
}
