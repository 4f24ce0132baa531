import { getTagType, parse } from "nbtify";
import { GAME_MAX_DEPTH } from "./cursor";
import { malformed, NbtError } from "./error";
import { entriesOf, isCompound, mixedList, tagAt, type Compound, type Tag } from "./tags";

/** `data get` prints this in place of what is too long or too deep. */
const FOLD = "<...>";

// The closing quote is optional, so that an unclosed string is a single token. Otherwise each quote
// inside it would start another scan to the end of the text.
const TOKEN = /"(?:[^"\\]|\\[^])*"?|'(?:[^'\\]|\\[^])*'?|\[[BIL];|<\.\.\.>|[\w.+-]+|\S/g;

/** nbtify knows no escape by number, which the game prints from 1.21.5. */
const spellEscapes = (quoted: string) =>
  quoted.replace(
    /\\(?:x([\da-f]{2})|u([\da-f]{4})|[^])/gi,
    (escape, byte?: string, unit?: string) => {
      const hex = byte ?? unit;
      return hex ? String.fromCharCode(parseInt(hex, 16)).replace(/["'\\]/, "\\$&") : escape;
    },
  );

/** nbtify reads neither `1.0E9d` nor, in an array, `1B` or `1L`. */
const isNumber = (token: string) => /^-?\d[\d.]*(?:E-?\d+)?[bslfd]?$/i.test(token);

/**
 * Rewrites what the game prints into the older syntax that nbtify reads. That includes putting each
 * entry of a list in a compound of its own, since nbtify refuses a list of mixed types.
 */
function forNbtify(text: string, isPartial: boolean): string {
  /** The brackets that are open. "entry" is the compound put around an entry of a list. */
  const open: string[] = [];
  let [written, previous] = ["", ""];
  const close = () => void (written += open.pop()?.startsWith("[") ? "]" : "}");
  for (const [token] of text.matchAll(TOKEN)) {
    if (token === FOLD && isPartial) continue;
    const endsEntry = token === "," || token === "]";
    if (open.at(-1) === "entry" && endsEntry) close();
    else if (open.at(-1) === "[" && !endsEntry) written += (open.push("entry"), '{"":');

    const isQuoted = /^["']/.test(token);
    const word = isQuoted ? spellEscapes(token) : token;
    const isName = open.at(-1) === "{" && (previous === "{" || previous === ",");
    previous = token;
    if (isName && /^["']?__proto__["']?$/.test(word))
      throw malformed('A name in the SNBT is "__proto__".');
    written += !isName && isNumber(word) ? word.toLowerCase() : word;

    if (/^[{[]/.test(token)) open.push(token);
    else if (token === "}" || token === "]") open.pop();
    if (open.length === 0) break;
    if (open.length > 2 * GAME_MAX_DEPTH) throw new NbtError("too_deep", "The SNBT is too deep.");
  }
  while (isPartial && open.length > 0) close();
  return written;
}

/** Undoes the compounds that `forNbtify` put around the entries of lists. */
function restoreLists(tag: Tag): Tag {
  if (Array.isArray(tag)) {
    const entries = tag.map((entry) => restoreLists(tagAt(entry, "") ?? entry));
    return new Set(entries.map((entry) => getTagType(entry))).size > 1
      ? mixedList(entries)
      : entries;
  }
  if (!isCompound(tag)) return tag;
  return Object.fromEntries(entriesOf(tag).map(([name, inner]) => [name, restoreLists(inner)]));
}

function read(text: string, isPartial: boolean): Compound {
  try {
    const root = restoreLists(parse(forNbtify(text, isPartial)));
    if (isCompound(root)) return root;
  } catch (error) {
    throw error instanceof NbtError ? error : malformed(`The SNBT is wrong: ${String(error)}`);
  }
  throw malformed("The SNBT is not a compound.");
}

/** Reads a whole compound as the game prints it (SNBT), and ignores what follows it. */
export const readSnbt = (text: string): Compound => read(text, false);

/**
 * Reads what there is of a compound that the game may have folded, or that lacks its last brackets.
 * Any other text gives an empty compound.
 */
export function skimSnbt(text: string): Compound {
  try {
    return read(text, true);
  } catch {
    return {};
  }
}
