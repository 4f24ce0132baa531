import { readFile, stat } from "node:fs/promises";
import { Option, type Command } from "commander";
import { decodeText } from "@/lib/content/config/encodings";
import { errorMessage, OperatorError } from "@/lib/platform/base/operator-error";
import { HOLO_MEANINGS } from "@/lib/tcg-plugin/player-import/holo-column";
import type { FileImport } from "@/lib/tcg-plugin/player-import/import-file";
import { DESTINATIONS } from "@/lib/tcg-plugin/player-import/report";
import { REPEAT_RULES } from "@/lib/tcg-plugin/player-import/rows";
import type { Task } from "../tasks/tasks";

const MAX_FILE_MB = 128;

async function readText(file: string): Promise<string> {
  try {
    if ((await stat(file)).size > MAX_FILE_MB * 2 ** 20)
      throw new Error(`it is over ${MAX_FILE_MB} MB. Split it by player, and import each part.`);
    return decodeText(await readFile(file));
  } catch (error) {
    throw new OperatorError(`${file} cannot be read: ${errorMessage(error)}`);
  }
}

export function defineImport(command: Command, operate: (task: Task) => Promise<void>): void {
  const choice = (flags: string, description: string, choices: readonly string[]) =>
    new Option(flags, description).choices(choices);
  command
    .description("bring players' cards, dust and completions from a CSV or JSON file")
    .option("--dry-run", "check the file and print what would change")
    .addOption(choice("--copies <place>", "where the copies are", DESTINATIONS).default("vault"))
    .option("--skip-unknown", "leave out the cards and collections that the config lacks")
    .addOption(choice("--repeats <rule>", "for a player's card on several rows", REPEAT_RULES))
    .addOption(choice("--holo <meaning>", "what the holo column holds", HOLO_MEANINGS))
    .option("--round", "round a count or dust that has decimals to the nearest whole number")
    .option("--card-key <key>", "the key of a card's id on the items that stay in the game")
    .option("--holo-key <key>", "the key that marks such an item as a holo")
    .action(async (file: string, options: Omit<FileImport, "text">) =>
      operate({ task: "import", ...options, text: await readText(file) }),
    );
}
