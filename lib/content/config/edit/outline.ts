import { isMap, isScalar } from "yaml";
import { readKeyText, readPlainScalar } from "../yaml/plain-scalar";
import { parseSource } from "../yaml/read-yaml";
import type { Path } from "./data";
import { locate, Source, valueOf } from "./source";

// Parsing 2,000 cards is too slow to do at each keystroke. This file finds where each entry is from
// the lines' indentation alone, so that one entry can be parsed and edited by itself.

/** Where an entry is written. */
export interface Block {
  id: string;
  /** The start of the comments directly above the entry. Equal to `start` if there are none. */
  lead: number;
  start: number;
  keyEnd: number;
  end: number;
}

export interface Outline {
  /** The keys that the entries are under, as the file spells them. Empty at the top level. */
  root: Path;
  blocks: Block[];
  /** Whether the entries are written between braces, in YAML's flow style. */
  isFlow: boolean;
  /**
   * Whether each block can be parsed on its own. False if the file has an alias, or a layout that
   * only the real parser can read.
   */
  standsAlone: boolean;
}

const SIMPLE_KEY = /^(["']?)([\p{L}\p{N}_](?: *[\p{L}\p{N}\p{M}_-])*)\1(?= *:(\s|$))/u;
const OTHER_KEY = /^[{?]|^[^-].*:(\s|$)/;
const ALIAS = /[:[,-]\s*\*[^\s*]/;

function idOf([, quote, written = ""]: RegExpExecArray): string {
  const source = written.normalize("NFC");
  const value = quote ? source : readPlainScalar(source);
  return value instanceof Date ? source : String(value);
}

/** The end of the last line that is not blank before the next match of `outerLine`. */
function endOfInnerLines(text: string, from: number, outerLine: RegExp): number {
  outerLine.lastIndex = from;
  let end = outerLine.exec(text)?.index ?? text.length;
  while (end > from && text.charAt(end - 1).trim() === "") end--;
  while (end < text.length && !"\r\n".includes(text.charAt(end))) end++;
  return end;
}

/** The outermost keys between two offsets. Null if it takes a real parser to find them. */
function scan(text: string, from: number, to: number): Block[] | null {
  const blocks: Block[] = [];
  let depth: number | undefined;
  let lead: number | undefined;
  let outerLine: RegExp | undefined;
  const lines = /( *)([^ \r\n][^\r\n]*)?(?:\r\n|\n|\r|$)/y;
  lines.lastIndex = from;
  for (let found; lines.lastIndex < to && (found = lines.exec(text));) {
    const [, indent = "", content = ""] = found;
    const start = found.index + indent.length;
    const end = start + content.length;
    const last = blocks.at(-1);
    if (content.trim() === "" || /^(---|\.\.\.)/.test(found[0])) {
      lead = undefined;
      continue;
    }
    const isComment = content.startsWith("#");
    if (!isComment) depth ??= indent.length;
    if (depth !== undefined && indent.length > depth) {
      outerLine ??= new RegExp(String.raw`[\r\n] {0,${depth}}[^ \r\n]`, "g");
      lines.lastIndex = endOfInnerLines(text, end, outerLine);
      if (last) last.end = lines.lastIndex;
      lead = undefined;
      continue;
    }
    if (isComment) {
      // A comment above a file's first key is probably about the file, so no entry takes it.
      if (last || from > 0)
        lead = indent.length === (depth ?? indent.length) ? (lead ?? start) : undefined;
      continue;
    }
    const key = indent.length === depth ? SIMPLE_KEY.exec(content) : null;
    if (key)
      blocks.push({
        id: idOf(key),
        lead: lead ?? start,
        start,
        keyEnd: start + key[0].length,
        end,
      });
    else if (OTHER_KEY.test(content)) return null;
    else if (last) last.end = end;
    lead = undefined;
  }
  return blocks;
}

/** A language, like any key that the schemas write in capitals, may be written in any case. */
const isSpelling = (written: string, key: string) =>
  written === key || written.toUpperCase() === key;

function scanned(text: string, rootPath: Path, isRootRequired: boolean): Outline | null {
  const known = { isFlow: false, standsAlone: !ALIAS.test(text) };
  const root = [...rootPath];
  let blocks = scan(text, 0, text.length);
  for (const [depth, key] of rootPath.entries()) {
    if (!blocks) return null;
    const section = blocks.findLast(({ id }) => isSpelling(id, key));
    if (!section)
      return isRootRequired || blocks.length === 0
        ? { ...known, root, blocks: [] }
        : { ...known, root: [], blocks };
    root[depth] = section.id;
    const keyLineEnd = new Source(text).endOfLine(section.keyEnd);
    if (!/^ *:\s*(#.*)?$/.test(text.slice(section.keyEnd, keyLineEnd))) return null;
    blocks = scan(text, keyLineEnd, section.end);
  }
  return blocks && { ...known, root, blocks };
}

function parsed(text: string, [first = "", ...inner]: Path, isRootRequired: boolean): Outline {
  const source = new Source(text);
  const top = parseSource(text).contents;
  const keys = (isMap(top) ? top.items : []).flatMap(({ key }) =>
    isScalar(key) ? [readKeyText(key)] : [],
  );
  const root = [keys.findLast((key) => isSpelling(key, first)) ?? first, ...inner];
  const found = isMap(top) ? locate(top, root) : undefined;
  const member = found?.path.length === root.length ? found.member : undefined;
  const isUnderRoot = member !== undefined || isRootRequired;
  const map = isUnderRoot ? member && valueOf(member) : top;
  const isFlow = isMap(map) && map.flow === true;
  const blocks = (isMap(map) ? map.items : []).flatMap((pair) => {
    if (!isScalar(pair.key)) return [];
    const [start, keyEnd] = pair.key.range;
    const end = isFlow ? source.endOf(pair) : source.endOfLine(source.endOf(pair));
    return { id: readKeyText(pair.key), lead: start, start, keyEnd, end };
  });
  return { root: isUnderRoot ? root : [], blocks, isFlow, standsAlone: false };
}

/**
 * Finds the entries under `root`. If the file has no such key and `isRootRequired` is false,
 * finds those at the top level.
 */
export const outlineOf = (text: string, root: Path, isRootRequired: boolean): Outline =>
  scanned(text, root, isRootRequired) ?? parsed(text, root, isRootRequired);
