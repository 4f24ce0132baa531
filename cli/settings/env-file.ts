import { existsSync, readFileSync } from "node:fs";
import { parse } from "dotenv";
import { distance } from "fastest-levenshtein";
import { decodeText } from "@/lib/content/config/encodings";
import { log } from "@/lib/platform/base/log";
import { errorMessage, OperatorError } from "@/lib/platform/base/operator-error";

export type Environment = Record<string, string | undefined>;

/** A value with no quotes in which a `#` follows a character, with no space between them. */
const CUT_BY_HASH = /^[^=:]*[=:]\s*[^\s"'`#][^\s#]*#(.*)/;

/** Says what a line fails to set. It never quotes a value, which may be a secret. */
function doubtAbout(line: string, known: readonly string[]): string | undefined {
  const [written] = Object.keys(parse(line));
  if (!written) {
    const name = known.find((one) => line.toUpperCase().split(/\W/).includes(one));
    return name && `${name} is not set by this line. Write it as ${name}=value.`;
  }
  const name = written.toUpperCase();
  if (!known.includes(name)) {
    const meant = known.find((one) => one.length > 4 && distance(one, name) <= 2);
    return meant && `${written} is not a setting. Did you mean ${meant}?`;
  }
  if (!CUT_BY_HASH.test(line)) return undefined;
  return `${name} ends at its "#", which starts a comment. To keep it whole, put it in quotes.`;
}

/** The variables in a `.env` file's text, and what is doubtful in it. `known` are our settings. */
export function parseEnvFile(text: string, known: readonly string[]) {
  // In double quotes, dotenv takes the `\r` of a folder such as "D:\run" for a line break.
  const variables: Environment = Object.fromEntries(
    Object.entries(parse(text)).map(([name, value]) => [name, value.replaceAll("\r", "\\r")]),
  );
  const doubts: string[] = [];
  for (const name of known) {
    const spelling = Object.keys(variables).find((written) => written.toUpperCase() === name);
    if (spelling) variables[name] ??= variables[spelling];
  }
  for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
    if (line.trimStart().startsWith("#")) continue;
    // Cut short, an address is of no use. Whole, its own check can name the character.
    const rest = CUT_BY_HASH.exec(line)?.[1];
    const cut = parse(line.toUpperCase()).DATABASE_URL;
    if (rest?.includes("@") && cut && cut === variables.DATABASE_URL?.toUpperCase()) {
      variables.DATABASE_URL += `#${rest}`;
      continue;
    }
    const doubt = doubtAbout(line, known);
    if (doubt) doubts.push(`.env, line ${index + 1}: ${doubt}`);
  }
  return { variables, doubts };
}

function readEnvFile(): string {
  try {
    return decodeText(readFileSync(".env"));
  } catch (error) {
    throw new OperatorError(`The file .env cannot be read: ${errorMessage(error)}`);
  }
}

/** Adds to the process's variables those of a `.env` file in the current folder that it lacks. */
export function loadEnvFile(known: readonly string[]): void {
  if (!existsSync(".env")) {
    // Notepad adds this ending, and Windows then hides it.
    if (existsSync(".env.txt")) log.warn(".env.txt is not read: rename it to .env.");
    return;
  }
  const { variables, doubts } = parseEnvFile(readEnvFile(), known);
  for (const doubt of doubts) log.warn(doubt);
  for (const [name, value] of Object.entries(variables)) process.env[name] ??= value;
}
