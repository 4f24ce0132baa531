import { isCollection, isPair, isScalar, type ParsedNode, type YAMLMap, type YAMLSeq } from "yaml";
import { isSection, type Data } from "./data";
import { renderBelow, renderInline, renderKey, renderPair } from "./render";
import {
  isBlank,
  itemsOf,
  valueOf,
  type Source,
  type Collection,
  type Member,
  type SourcePair,
} from "./source";

// Each function makes one change to the text, and returns the new text.

const styleOf = (node: ParsedNode | null | undefined) =>
  isScalar(node) && !isBlank(node) ? node.type : undefined;

const COMMENT = /(?<! ) +#.*/;

/** The comment after a `|` or `>`. The parser includes it in the range of the text below. */
function headerComment(source: Source, node: ParsedNode): string {
  const header = source.text.slice(node.range[0], source.endOfLine(node.range[0]));
  return styleOf(node)?.startsWith("BLOCK") ? (COMMENT.exec(header)?.[0] ?? "") : "";
}

/**
 * Replaces a value when the old or the new one is on the lines below its key. A comment beside the
 * key is kept.
 */
function replaceBelow(source: Source, pair: SourcePair, value: Data): string {
  const old = pair.value;
  const colon = source.afterColon(pair);
  const keyLineEnd = source.endOfLine(colon);
  const wasBelow = old !== null && !isBlank(old) && old.range[0] > keyLineEnd;
  const end = source.endOf(pair);
  const anchor = old?.anchor ? ` &${old.anchor}` : "";
  const comment =
    COMMENT.exec(
      source.text.slice(wasBelow ? colon : end, wasBelow ? keyLineEnd : source.endOfLine(end)),
    )?.[0] ?? "";

  const below = renderBelow(value, source.step);
  const indent = source.indentAt(source.startOf(pair));
  const beside = below.length > 0 ? "" : ` ${renderInline(value)}`;
  const lines = below.map((line) => source.lineEnd + indent + line);
  return source.splice(colon, source.endOfLine(end), anchor + beside + comment + lines.join(""));
}

export function replaceValue(
  source: Source,
  parent: Collection,
  member: Member,
  value: Data,
): string {
  const old = valueOf(member);
  if (isPair(member) && !parent.flow) {
    const staysInline = isCollection(old)
      ? old.flow && old.items.length > 0
      : !isBlank(old) && !isSection(value) && !Array.isArray(value);
    if (!staysInline) return replaceBelow(source, member, value);
  }
  if (isPair(member) && isBlank(old))
    return source.splice(member.key.range[1], source.endOf(member), `: ${renderInline(value)}`);
  const node = old as ParsedNode;
  return source.splice(
    node.range[0],
    source.endOf(node),
    renderInline(value, styleOf(node)) + headerComment(source, node),
  );
}

function insertInFlow(
  source: Source,
  parent: Collection,
  after: Member | undefined,
  inserted: string,
): string {
  if (after) return source.splice(source.endOf(after), source.endOf(after), `, ${inserted}`);
  const inside = parent.range[0] + 1;
  return source.splice(inside, inside, parent.items.length > 0 ? `${inserted}, ` : inserted);
}

/** An undefined value is written as `null`, which hides a key inherited through a `<<` merge. */
export function insertPair(
  source: Source,
  map: YAMLMap.Parsed,
  key: string,
  value: Data | undefined,
): string {
  const last = map.items.at(-1);
  const inline = `${renderKey(key)}: ${value === undefined ? "null" : renderInline(value)}`;
  if (map.flow || !last) return insertInFlow(source, map, last, inline);
  const lines = value === undefined ? [inline] : renderPair(key, value, source.step);
  return source.withLinesAfter(source.endOf(last), source.indentAt(source.startOf(last)), lines);
}

export function insertItem(
  source: Source,
  list: YAMLSeq.Parsed,
  index: number,
  value: Data,
): string {
  const items = itemsOf(list);
  const before = items[index - 1];
  const item = renderInline(value, styleOf(before ?? items[0]));
  if (list.flow) return insertInFlow(source, list, before, item);
  const [dash] = list.range;
  const indent = source.indentAt(dash);
  if (before) return source.withLinesAfter(source.endOf(before), indent, [`- ${item}`]);
  return source.splice(dash, dash, `- ${item}${source.lineEnd}${indent}`);
}

/** Comments above the member are kept, since they may be about something else. */
export function removeMember(source: Source, parent: Collection, member: Member): string {
  const members: Member[] = parent.items;
  const position = members.indexOf(member);
  const [before, after] = [members[position - 1], members[position + 1]];
  const end = source.endOf(member);
  if (parent.flow) {
    if (before) return source.splice(source.endOf(before), end);
    return source.splice(source.startOf(member), after ? source.startOf(after) : end);
  }
  const indent = source.indentAt(parent.range[0]);
  const headOf = (one: Member) =>
    isPair(one) ? source.startOf(one) : source.text.lastIndexOf("-", source.startOf(one) - 1);
  const lineStart = source.startOfLine(headOf(member));
  // In `- x: 1`, the map's first key shares its line with the list's dash, which must stay.
  if (after && !source.text.startsWith(indent, lineStart))
    return source.splice(headOf(member), headOf(after));
  const lineEnd = source.endOfLine(end);
  const breakAfter = /^(\r\n|\n|\r)?/.exec(source.text.slice(lineEnd))?.[0].length ?? 0;
  const breakBefore =
    breakAfter === 0 ? (/(\r\n|\n|\r)$/.exec(source.text.slice(0, lineStart))?.[0].length ?? 0) : 0;
  return source.splice(lineStart - breakBefore, lineEnd + breakAfter);
}

/** Writes the first key of a file that has none yet. */
export function appendPair(source: Source, key: string, value: Data): string {
  const { text, lineEnd } = source;
  const lines = renderPair(key, value, source.step).map((line) => line + lineEnd);
  const documentEnd = text.search(/^\.\.\./m);
  if (documentEnd >= 0) return source.splice(documentEnd, documentEnd, lines.join(""));
  return text + (text === "" || /[\r\n]$/.test(text) ? "" : lineEnd) + lines.join("");
}
