import {
  isCollection,
  isMap,
  isPair,
  isScalar,
  isSeq,
  type Pair,
  type ParsedNode,
  type YAMLMap,
  type YAMLSeq,
} from "yaml";
import { readKeyText, readPlainScalar } from "../yaml/plain-scalar";
import type { Path } from "./data";

export type Collection = YAMLMap.Parsed | YAMLSeq.Parsed;
export type SourcePair = Pair<ParsedNode, ParsedNode | null>;

/** A pair of a map, or an item of a list. */
export type Member = SourcePair | ParsedNode;

export const valueOf = (member: Member): ParsedNode | null =>
  isPair(member) ? member.value : member;

/** Whether a value is missing, as after a key or a dash with nothing behind it. */
export const isBlank = (node: ParsedNode | null): boolean =>
  node === null || node.range[0] === node.range[1];

const isNull = (node: ParsedNode) =>
  isScalar(node) && node.type === "PLAIN" && readPlainScalar(String(node.value)) === null;

/** The list's items without the null ones, which Bukkit does not see. */
export const itemsOf = (list: YAMLSeq.Parsed): ParsedNode[] =>
  list.items.filter((item) => !isNull(item));

/**
 * Finds the member that the path starts with, and how many steps of the path it covers. A dotted
 * key such as `a.b` covers several.
 */
function findMember(parent: Collection, path: Path): [Member, number] | undefined {
  if (isSeq(parent)) {
    const item = itemsOf(parent)[Number(path[0])];
    return item && [item, 1];
  }
  // When a key is written twice, the last one wins.
  for (const pair of parent.items.toReversed()) {
    const steps = isScalar(pair.key) ? readKeyText(pair.key).split(".") : [];
    if (steps.length > 0 && steps.every((step, index) => step === path[index]))
      return [pair, steps.length];
  }
  return undefined;
}

export interface Location {
  parent: Collection;
  /** Undefined if `parent` has nothing written for the last step of `path`. */
  member: Member | undefined;
  /** The part of the path that was followed. It stops at an alias, a scalar or a missing key. */
  path: Path;
}

/** Follows a path as far as it is written in the file. */
export function locate(parent: Collection, path: Path, depth = 0): Location {
  const [member, steps = 1] = findMember(parent, path.slice(depth)) ?? [];
  const node = member && valueOf(member);
  const reached = depth + steps;
  if (reached < path.length && (isMap(node) || isSeq(node))) return locate(node, path, reached);
  return { parent, member, path: path.slice(0, reached) };
}

/** A file's text, with what an edit needs to know of its layout. */
export class Source {
  readonly lineEnd: string;
  /** One level of indentation. */
  readonly step: string;

  constructor(readonly text: string) {
    this.lineEnd = /\r\n|\n|\r/.exec(text)?.[0] ?? "\n";
    this.step = /^( +)[^\s#-]/m.exec(text)?.[1] ?? "  ";
  }

  splice(start: number, end: number, inserted = ""): string {
    return this.text.slice(0, start) + inserted + this.text.slice(end);
  }

  startOfLine(offset: number): number {
    let start = offset;
    while (start > 0 && !"\r\n".includes(this.text.charAt(start - 1))) start--;
    return start;
  }

  /** The offset just before the line's break. */
  endOfLine(offset: number): number {
    const distance = this.text.slice(offset).search(/[\r\n]/);
    return distance < 0 ? this.text.length : offset + distance;
  }

  indentAt(offset: number): string {
    return " ".repeat(offset - this.startOfLine(offset));
  }

  afterColon({ key }: SourcePair): number {
    return key.range[1] + (/^\s*:/.exec(this.text.slice(key.range[1]))?.[0].length ?? 0);
  }

  startOf(member: Member): number {
    return (isPair(member) ? member.key : member).range[0];
  }

  /**
   * The offset after the member's last character. The parser's own ranges cannot be used as they
   * are, since they include trailing comments and blank lines.
   */
  endOf(member: Member): number {
    if (isPair(member))
      return member.value && !isBlank(member.value)
        ? this.endOf(member.value)
        : this.afterColon(member);
    const last = isCollection(member) && !member.flow ? member.items.at(-1) : undefined;
    if (last) return this.endOf(last);
    const [start, end] = member.range;
    return start + this.text.slice(start, end).replace(/(?<![ \t\r\n])[ \t\r\n]+$/, "").length;
  }

  /** Adds lines after the one that `offset` is on. */
  withLinesAfter(offset: number, indent: string, lines: readonly string[]): string {
    const end = this.endOfLine(offset);
    return this.splice(end, end, lines.map((line) => this.lineEnd + indent + line).join(""));
  }
}
