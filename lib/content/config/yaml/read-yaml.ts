import { parseDocument, visit, type Document, type YAMLError } from "yaml";
import { error, type KeyPath, type Remark } from "@/lib/content/catalog/finding";
import { problemWriter, type Position, type Problem } from "../problems";
import { Converter } from "./convert";
import { excessLineAt, isTooLarge, MAX_FILE_BYTES, MAX_LINES } from "./limits";
import { PARSE_OPTIONS, parseBounded } from "./parse";
import { MAX_LENGTH, positionsIn } from "./positions";
import { skipBrokenEntry } from "./skip-entry";
import { explainSyntaxError, mendLine } from "./syntax-errors";
import { strayTabs } from "./tabs";
import { emptySection, Unreadable, type Report, type YamlSection } from "./tree";

export type { Problem };

export interface Note {
  offset: number;
  remark: Remark;
  /** The keys that lead to the mistake. Absent for a syntax error. */
  path?: KeyPath;
}

export interface YamlDocument {
  /** Null when the file could not be read; a note then says why. */
  root: YamlSection | null;
  /** The paths of the values that were left out of `root` because of a syntax error. */
  skipped: KeyPath[];
  notes: Note[];
  positionOf: (offset: number) => Position;
}

const MAX_MENDS = 20;
const CONTROL_CHARACTER = /[^\P{Cc}\t\r\n\u0085]/u;

/**
 * Where to report a syntax error. The parser reports an unclosed quote at the end of the quoted
 * text, which may be many lines later, so this returns the opening quote instead.
 */
function offsetOfFault(document: Document, { code, pos }: YAMLError): number {
  let offset = pos[0];
  if (code !== "MISSING_CHAR") return offset;
  visit(document, {
    Scalar(_, { type, range }) {
      if (type?.startsWith("QUOTE") && range?.[1] === pos[0]) offset = range[0];
    },
  });
  return offset;
}

/** Turns each lone CR, which also ends a line, into an LF. No offset changes. */
const withLineFeeds = (text: string) => text.replace(/\r(?!\n)/g, "\n");

export const parseSource = (text: string) => parseDocument(withLineFeeds(text), PARSE_OPTIONS);

/**
 * Parses a text. On a syntax error, it reports the error, blanks the badly quoted value or else the
 * whole entry, and parses again. An error that no entry can be blamed for ends the reading.
 */
function parseMending(original: string, report: Report) {
  // Limits the rounds so that together they parse no more than one file of the maximum size.
  const lines = original.split("\n", MAX_LINES).length;
  const rounds = Math.min(MAX_MENDS, MAX_FILE_BYTES / (original.length + 1), MAX_LINES / lines);
  let text = original;
  for (let round = 1; ; round++) {
    const document = parseBounded(text);
    const [fault] = document.errors.toSorted((a, b) => a.pos[0] - b.pos[0]);
    if (!fault) return { document, text };
    const offset = offsetOfFault(document, fault);
    const start = text.slice(0, offset).lastIndexOf("\n") + 1;
    const [line = ""] = text.slice(start).split("\n", 1);
    const remark = explainSyntaxError(fault, line);
    if (round >= rounds) throw new Unreadable(offset, remark);
    const mendedLine = mendLine(line);
    const mended = mendedLine
      ? text.slice(0, start) + mendedLine + text.slice(start + line.length)
      : skipBrokenEntry(text, offset);
    if (!mended || mended === text) throw new Unreadable(offset, remark);
    report(offset, remark);
    text = mended;
  }
}

function readRoot(original: string, report: Report, isPublished: boolean) {
  if (isTooLarge(original)) throw new Unreadable(0, error("file_too_large"));
  const excess = isPublished ? undefined : excessLineAt(original);
  if (excess !== undefined)
    throw new Unreadable(excess, error("too_many_lines", { most: MAX_LINES }));
  const control = original.search(CONTROL_CHARACTER);
  if (control >= 0) throw new Unreadable(control, error("not_text"));
  const unmended = withLineFeeds(original);
  const { document, text } = parseMending(unmended, report);
  for (const offset of strayTabs(text)) report(offset, error("stray_tab"));
  const converter = new Converter(text, report, text !== unmended);
  const root = converter.convertDocument(document.contents) ?? emptySection();
  if (root.kind !== "section") throw new Unreadable(root.offset, error("wrong_type.file"));
  return { root, ends: converter.ends, skipped: converter.skipped };
}

/**
 * Reads a file as Bukkit would. A published file may have any number of lines, because release
 * 0.1.0 stored files without limiting their lines.
 */
export function readDocument(text: string, { isPublished = false } = {}): YamlDocument {
  const notes: Note[] = [];
  const report: Report = (offset, remark, path) => notes.push({ offset, remark, path });
  try {
    const { root, ends, skipped } = readRoot(text, report, isPublished);
    return { root, skipped, notes, positionOf: positionsIn(text, ends) };
  } catch (fault) {
    if (!(fault instanceof Unreadable)) throw fault;
    report(fault.offset, fault.remark);
    // Lines are counted only up to the last note, which saves time in an oversized file.
    const lastNoted = notes.reduce((last, { offset }) => Math.max(last, offset), 0);
    return {
      root: null,
      skipped: [],
      notes,
      positionOf: positionsIn(text.slice(0, lastNoted + MAX_LENGTH)),
    };
  }
}

/** Reads any YAML file, adding what is wrong with it to `problems`, in English. */
export function readYaml(file: string, text: string, problems: Problem[]) {
  const { root, skipped, notes, positionOf } = readDocument(text);
  const write = problemWriter();
  for (const { offset, remark } of notes) problems.push(write(file, positionOf(offset), remark));
  return { root: skipped.length > 0 ? null : root };
}
