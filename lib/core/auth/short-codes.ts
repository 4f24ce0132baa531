import { randomInt } from "node:crypto";
import { Refusal } from "@/lib/platform/base/refusal";
import type { Site } from "@/lib/platform/site/site";
import { derive } from "./passwords";

/**
 * No two of these look alike in Minecraft's font. There is no 0, O, 1 or I, and with Y as the only
 * vowel a code is unlikely to spell a word.
 */
export const CODE_ALPHABET = "23456789CDFHJKLMNPQRTVWXY";
export const CODE_LENGTH = 8;

/** Letters that no code contains, each with the character that the player must have misread. */
const MISREAD: Record<string, string> = { Z: "2", S: "5", G: "6", B: "8", U: "V" };

/** scrypt's N, r and p, which use 4 MB and take about a hundredth of a second. */
const COST = "4096,8,1";

export const newCode = (): string =>
  Array.from({ length: CODE_LENGTH }, () => CODE_ALPHABET[randomInt(CODE_ALPHABET.length)]).join(
    "",
  );

export const showCode = (code: string): string =>
  `${code.slice(0, CODE_LENGTH / 2)}-${code.slice(CODE_LENGTH / 2)}`;

/** Reads what a player typed or pasted. Only its letters and digits matter, in either case. */
export function readCode(typed: string): string {
  const characters = typed
    .normalize("NFKC")
    .toUpperCase()
    .match(/[\p{L}\p{N}]/gu);
  if (characters?.length !== CODE_LENGTH) {
    throw new Refusal("malformed_code", `A code has ${CODE_LENGTH} letters and digits.`);
  }
  return characters.map((character) => MISREAD[character] ?? character).join("");
}

/**
 * The hash is slow and has a salt of this site's own. With a fast one, whoever held a fresh backup
 * could try every possible code before the live ones expired.
 */
export const hashCode = async ({ secrets }: Pick<Site, "secrets">, code: string): Promise<string> =>
  (await derive(code, COST, `sign-in code ${secrets.session}`)).toString("hex");
