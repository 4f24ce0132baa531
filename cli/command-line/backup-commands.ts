import { Option, type Command } from "commander";
import { loadEnvironment, readSettings } from "../settings/settings";
import { withProgress } from "../site/progress-line";
import type { RestoreOptions } from "./restore";

export function defineBackups(program: Command): void {
  program
    .command("backup <file>")
    .description("write the whole site to one file, whether or not it is running")
    .action(async (file: string) => {
      const { backUp } = await import("./backup");
      const settings = readSettings(loadEnvironment());
      console.log(await withProgress((steps) => backUp(settings, file, steps)));
    });

  program
    .command("restore <file>")
    .description("load a backup into the database of a stopped site")
    .option("--replace", "replace a site that is in use, after backing it up")
    .option(
      "--resume-deliveries",
      "no game server was served since the backup: hold nothing for staff",
    )
    .addOption(
      new Option(
        "--hold-deliveries",
        "game servers were served since the backup: hold every open delivery for staff",
      ).conflicts("resumeDeliveries"),
    )
    .option("--dry-run", "check that the file is whole, and change nothing")
    .action(async (file: string, options: RestoreOptions) => {
      const { restore } = await import("./restore");
      const settings = readSettings(loadEnvironment());
      console.log(await withProgress((steps) => restore(settings, file, options, steps)));
    });
}
