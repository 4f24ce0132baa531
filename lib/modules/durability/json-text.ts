import { parseTree, type Node, type ParseError } from "jsonc-parser";

// Parses JSON and keeps the position of each value, so that an edit leaves the rest of the text as
// it is. Comments are allowed, because the mod's parser allows them.

export type { Node };

export const MAX_DEPTH = 32;

const STRING_OR_COMMENT = /"(?:[^"\\\n]|\\.)*"?|\/\/.*|\/\*[^]*?(?:\*\/|$)/g;

const blanked = (text: string) =>
  text.replace(STRING_OR_COMMENT, (found) => " ".repeat(found.length));

function tooDeepAt(text: string): number | undefined {
  let depth = 0;
  for (const { 0: bracket, index } of blanked(text).matchAll(/[[\]{}]/g)) {
    depth = Math.max(0, depth + ("[{".includes(bracket) ? 1 : -1));
    if (depth > MAX_DEPTH) return index;
  }
  return undefined;
}

export function parseJson(text: string): { root: Node } | { fault: "syntax" | "deep"; at: number } {
  const deep = tooDeepAt(text);
  if (deep !== undefined) return { fault: "deep", at: deep };
  const errors: ParseError[] = [];
  try {
    const root = parseTree(text.replace(/^\ufeff/, " "), errors);
    return root && !errors[0] ? { root } : { fault: "syntax", at: errors[0]?.offset ?? 0 };
  } catch {
    // Mismatched brackets, such as `[},[},`, can pass `tooDeepAt` and still overflow the parser's
    // stack.
    return { fault: "syntax", at: errors[0]?.offset ?? 0 };
  }
}

export interface Member {
  name: string;
  key: Node;
  value: Node;
}

/** The members of an object, or the elements of a list. An element is both `key` and `value`. */
export const membersOf = (node: Node | undefined): Member[] =>
  (node?.children ?? []).map((child) => {
    const [key = child, value = child] = child.type === "property" ? (child.children ?? []) : [];
    return { name: String(key.value), key, value };
  });

export const sourceOf = (text: string, { offset, length }: Node): string =>
  text.slice(offset, offset + length);

/**
 * Maps a key to the JSON text of its new value, or to null to remove it. In a list, the elements
 * are strings and serve as their own keys.
 */
export type Rewrites = ReadonlyMap<string, string | null>;

/**
 * Returns the text of an object or a list after the rewrites, indented for `depth`. Without a
 * `node`, it writes a new object or list.
 */
export function rewrite(
  text: string,
  node: Node | undefined,
  [open, close]: "{}" | "[]",
  depth: number,
  rewrites: Rewrites,
): string {
  const lineEnd = text.includes("\r\n") ? "\r\n" : "\n";
  const indent = (levels: number) =>
    lineEnd + (/^[ \t]+(?=")/m.exec(text)?.[0] ?? "  ").repeat(levels);
  const members = membersOf(node);
  const pieces: string[] = [];
  const end = node?.children ? node.offset + node.length - 1 : 0;
  let at = node?.children ? node.offset + 1 : 0;
  for (const [index, { name, value }] of members.entries()) {
    const [valueEnd, next] = [value.offset + value.length, members[index + 1]?.key.offset];
    const comma = valueEnd + (next ? blanked(text.slice(valueEnd, next)).indexOf(",") : 0);
    const written = rewrites.has(name) ? rewrites.get(name) : sourceOf(text, value);
    if (written) pieces.push(text.slice(at, value.offset) + written + text.slice(valueEnd, comma));
    at = next ? comma + 1 : valueEnd;
  }
  const present = new Set(members.map(({ name }) => name));
  const [lead, tail] = [indent(depth + 1), text.slice(at, end)];
  for (const [name, written] of rewrites) {
    if (written && !present.has(name))
      pieces.push(open === "[" ? lead + written : `${lead}${JSON.stringify(name)}: ${written}`);
  }
  if (pieces.length === 0) return `${open}${tail.trim() && tail}${close}`;
  const isOnOwnLine = tail.includes("\n") || pieces.at(-1)?.startsWith(lead) === false;
  return `${open}${pieces.join(",")}${tail}${isOnOwnLine ? "" : indent(depth)}${close}`;
}
