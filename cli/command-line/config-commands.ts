import { mkdir, writeFile } from "node:fs/promises";
import path from "node:path";
import { openables, type Catalog } from "@/lib/content/catalog/catalog";
import { describeCatalog } from "@/lib/content/catalog/describe-catalog";
import { CONFIG_FILES } from "@/lib/content/catalog/finding";
import { expectedCopies, oddsReport } from "@/lib/content/catalog/odds";
import { canBeDrawn } from "@/lib/content/catalog/pool";
import { jsonSchemaOf } from "@/lib/content/config/json-schema";
import { formatProblem, isError } from "@/lib/content/config/load-config";
import { countProblems } from "@/lib/content/config/problems";
import { parseText, plainText } from "@/lib/contracts/minecraft/text/parse";
import { errorMessage, OperatorError } from "@/lib/platform/base/operator-error";
import type { Locale } from "@/lib/platform/i18n/locales";
import { loadFolder, requireConfig } from "../site/load-folder";

interface Output {
  json?: boolean;
  lang?: Locale;
}

const printJson = (value: unknown) => console.log(JSON.stringify(value, null, 2));
const plain = (markup: string) => plainText(parseText(markup));

export async function checkConfig(folder: string, { json, lang }: Output): Promise<void> {
  const { problems } = await loadFolder(folder, lang);
  if (problems.some(isError)) process.exitCode = 1;
  if (json) return printJson({ problems });
  for (const problem of problems) console.log(formatProblem(problem));
  console.log(countProblems(problems, lang));
}

function* catalogLines(catalog: Catalog): Generator<string> {
  for (const group of catalog.groups.values()) {
    const chance = group.package_drop_chance;
    const drop = group.pack && chance > 0 ? `drops 1 in ${chance}` : "no drop";
    yield `${group.id}: ${plain(group.name)} (${group.event ? "event" : drop})`;
    for (const { number, rarity, id, name, secret } of group.cards) {
      const label = `${id}: ${plain(name)}${secret ? " (secret)" : ""}`;
      yield `${String(number).padStart(5)}  ${rarity.padEnd(9)}  ${label}`;
    }
  }
  for (const { id, name, cards } of catalog.boosters.values()) {
    yield `${id}: ${plain(name)} (booster of ${cards})`;
  }
}

function* oddsLines(catalog: Catalog): Generator<string> {
  for (const { asset, pool } of openables(catalog).filter(({ pool }) => canBeDrawn(pool))) {
    yield `${asset}, expected copies per opening`;
    for (const [id, copies] of expectedCopies(pool)) yield `  ${copies.toFixed(6)}  ${id}`;
  }
}

export async function showConfig(folder: string, { json, lang }: Output): Promise<void> {
  const { catalog } = await requireConfig(folder, lang);
  if (json) printJson(describeCatalog(catalog));
  else console.log([...catalogLines(catalog)].join("\n"));
}

export async function showOdds(folder: string, { json, lang }: Output): Promise<void> {
  const { catalog } = await requireConfig(folder, lang);
  if (json) printJson(oddsReport(catalog));
  else console.log([...oddsLines(catalog)].join("\n"));
}

export async function writeSchemas(folder: string, { lang }: Output): Promise<void> {
  const fail = (error: unknown): never => {
    throw new OperatorError(`Cannot write to ${folder}: ${errorMessage(error)}.`);
  };
  await mkdir(folder, { recursive: true }).catch(fail);
  for (const name of CONFIG_FILES) {
    const file = path.join(folder, `${name}.schema.json`);
    await writeFile(file, `${JSON.stringify(jsonSchemaOf(name, lang), null, 2)}\n`).catch(fail);
    console.log(file);
  }
}
