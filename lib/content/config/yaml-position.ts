import type { ConfigFile } from "@/lib/content/catalog/finding";
import { memberShapeOf, shapeOfFile, type FieldShape } from "./field-shapes";

const KEY = /^\s*["']?([^\s"':#-][^"':#]*)["']?:(?=\s|$)/;

/** The keys that a line is nested under, by indentation. A list's dashes may align with its key. */
function keysAbove(line: string, linesAbove: Iterable<string>): string[] {
  const keys: string[] = [];
  let depth = line.search(/\S|$/) + (/^\s*-/.test(line) ? 1 : 0);
  for (const above of linesAbove) {
    if (depth === 0) break;
    const [key, indent] = [KEY.exec(above)?.[1], above.search(/\S|$/)];
    if (key === undefined || indent >= depth) continue;
    keys.unshift(key);
    depth = indent;
  }
  return keys;
}

/** The keys that a line has opened so far, and whether a value comes next. */
function keysOn(line: string): { keys: string[]; isValue: boolean } {
  const keys: string[] = [];
  const brackets: { isList: boolean; depth: number }[] = [];
  let isValue = /^\s*-/.test(line);
  for (const [token, key] of line.matchAll(/"[^"]*"?|(?<![\w-])([\w-]+):\s|[{}[\],]/g)) {
    const open = brackets.at(-1);
    if (key && !isValue) {
      keys.push(key);
      isValue = true;
    } else if (token === "{" || token === "[") {
      isValue = token === "[";
      brackets.push({ isList: isValue, depth: keys.length });
    } else if (token === "," && open) {
      keys.length = open.depth;
      isValue = open.isList;
    } else if (token === "}" || token === "]") brackets.pop();
  }
  return { keys, isValue };
}

/**
 * What the schema expects at the end of `line`. The text is half typed, so it cannot be parsed.
 * `linesAbove` starts with the nearest line and goes up the file.
 */
export function expectedAt(file: ConfigFile, line: string, linesAbove: Iterable<string>) {
  const { keys, isValue } = keysOn(line);
  const path = [...keysAbove(line, linesAbove), ...keys];
  let shape: FieldShape | undefined = shapeOfFile(file);
  const root = shape.properties?.[file];
  if (root && path[0] !== undefined && !shape.properties?.[path[0]]) shape = root;
  const names: string[] = [file];
  for (const key of path) {
    if (!shape) return undefined;
    const member: FieldShape | undefined = memberShapeOf(shape);
    if (!member && shape.properties?.[key] !== root) names.push(key);
    shape = member ?? shape.properties?.[key] ?? shape.properties?.[key.toUpperCase()];
  }
  return shape && { shape, names, isValue };
}
