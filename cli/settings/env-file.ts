import { existsSync, readFileSync } from "node:fs";
import { parse } from "dotenv";
import { distance } from "fastest-levenshtein";
import { decodeText } from "@/lib/content/config/encodings";
import { log } from "@/lib/platform/base/log";
import { errorMessage, OperatorError } from "@/lib/platform/base/operator-error";

export type Environment = Record<string, string | undefined>;

/** An unquoted value that holds a `#`, as in `KEY=ab#cd`. dotenv would cut the value there. */
const CUT_BY_HASH = /^[^=:]*[=:]\s*[^\s"'`#][^\s#]*#(.*)/;

/**
 * Returns a warning if a line looks like a mistake. It never quotes a value, which may be secret.
 */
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

/**
 * Returns the variables in a `.env` file's text, and warnings about its lines. `known` lists the
 * names of Classeur's settings.
 */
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
    // If a `#` in the password has cut DATABASE_URL, put the rest back. The address's own
    // validation can then say which character must be escaped.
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

/** Loads `.env` from the current folder. Variables that are already set keep their value. */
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
