import { Command, Option } from "commander";
import { isCheckout } from "@/bin/root";
import { defineBridge } from "@/bridge/command";
import { ROLES, type Role } from "@/lib/platform/base/actor";
import { OperatorError } from "@/lib/platform/base/operator-error";
import { LOCALES } from "@/lib/platform/i18n/locales";
import manifest from "@/package.json";
import { COMMAND_LINE_MODULES } from "../modules";
import {
  loadEnvironment,
  readDemoSettings,
  readSettings,
  type Settings,
} from "../settings/settings";
import { requireConfig } from "../site/load-folder";
import { withProgress } from "../site/progress-line";
import type { Task } from "../tasks/tasks";
import { defineBackups } from "./backup-commands";
import { checkConfig, showConfig, showOdds, writeSchemas } from "./config-commands";
import { setInFile } from "./config-set";
import { defineImport } from "./import-command";
import { defineModuleCommands } from "./module-commands";

// Loaded on demand, so that the config commands do not wait for the database drivers.
const operate = async (task: Task) => (await import("./operate")).operate(task);
async function start(settings: Settings, { dev = false }: { dev?: boolean }) {
  if (dev && !isCheckout()) {
    throw new OperatorError("--dev serves the sources, which only a git checkout has.");
  }
  return (await import("../server/start")).start(settings, dev);
}

export const program = new Command("classeur")
  .description(manifest.description)
  .version(manifest.version);

program
  .command("start")
  .description("migrate the database and serve the site")
  .option("--dev", "serve the sources, and reload them when they change")
  .action((options: { dev?: boolean }) => start(readSettings(loadEnvironment()), options));

program
  .command("demo")
  .description("serve a simulated community, on this machine only")
  .option("--dev", "serve the sources, and reload them when they change")
  .action((options: { dev?: boolean }) => start(readDemoSettings(loadEnvironment()), options));

const language = (of: string) =>
  new Option("--lang <language>", `the language of ${of}`).choices(LOCALES).default("en");

defineBridge(program.command("bridge"));

const config = program.command("config").description("work on a folder of YAML files");
for (const [name, description, action] of [
  ["check", "list every problem; exit with 1 if one is an error", checkConfig],
  ["show", "print the catalog as understood", showConfig],
  ["odds", "print the expected copies of each card per opening", showOdds],
] as const) {
  config
    .command(`${name} <dir>`)
    .description(description)
    .option("--json", "print JSON")
    .addOption(language("the problems"))
    .action(action);
}
config
  .command("schema <dir>")
  .description("write each file's JSON Schema into a folder, for a text editor")
  .addOption(language("the descriptions"))
  .action(writeSchemas);
config
  .command("set <file> <path> <value>")
  .description(
    "set one value of a YAML file, as JSON, and leave the rest as it is; null removes it",
  )
  .action(setInFile);
config
  .command("publish <dir>")
  .description("make the folder's files the live config")
  .option("--note <text>", "what changed", "")
  .option("--dry-run", "say what it would change for players, and publish nothing")
  .action(async (folder: string, { note, dryRun }: { note: string; dryRun?: boolean }) => {
    const { texts: files } = await requireConfig(folder);
    await operate(
      dryRun ? { task: "config-review", files } : { task: "config-publish", files, note },
    );
  });

program
  .command("login-link <name>")
  .description("print a single-use sign-in link for a player, by name or UUID")
  .action((name: string) => operate({ task: "login-link", name }));

program
  .command("invite <name>")
  .description("print an invitation link; for an existing name, it resets the password")
  .addOption(new Option("--role <role>", "what they may do").choices(ROLES).makeOptionMandatory())
  .action((name: string, { role }: { role: Role }) => operate({ task: "invite", name, role }));

defineBackups(program);

program
  .command("resource-pack <file>")
  .description("write the live config's resource pack to a zip, and print its checksum")
  .action(async (file: string) => {
    const { saveResourcePack } = await import("./resource-pack");
    const settings = readSettings(loadEnvironment());
    console.log(await withProgress((steps) => saveResourcePack(settings, file, steps)));
  });

defineImport(program.command("import <file>"), operate);
defineModuleCommands(program.command("module"), operate);

program
  .command("ledger")
  .description("inspect the ledger")
  .command("verify")
  .description("recount every balance; exit with 1 on a mismatch")
  .action(() => operate({ task: "ledger-verify" }));

for (const one of COMMAND_LINE_MODULES) one.define(program.command(one.name));
