import { Option, type Command } from "commander";
import { loadEnvironment, readSettings } from "../settings/settings";
import type { RestoreOptions } from "./restore";

export function defineBackups(program: Command): void {
  program
    .command("backup <file>")
    .description("write the whole site to one file, whether or not it is running")
    .action(async (file: string) => {
      const { backUp } = await import("./backup");
      console.log(await backUp(readSettings(loadEnvironment()), file));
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
      console.log(await restore(readSettings(loadEnvironment()), file, options));
    });
}
