import { parse, type ParseError } from "jsonc-parser";
import { errorMessage } from "@/lib/platform/base/operator-error";
import { fieldsOf } from "./columns";
import { unreadable, type Table } from "./table";

const MAX_DEPTH = 5;
const MAX_COLUMNS = 200;

type Entry = Record<string, unknown>;

const isNested = (value: unknown): value is Entry => typeof value === "object" && value !== null;
const isRow = (value: unknown) => isNested(value) && fieldsOf(Object.keys(value)).includes("uuid");

function tableOf(list: readonly unknown[], name: string): Table {
  const at = (index: number) => `${name} ${index + 1}`.trim();
  const keys = new Set<string>();
  const entries = list.map((entry, index) => {
    if (!isNested(entry) || Array.isArray(entry))
      throw unreadable(`Row ${at(index)} is not an object.`);
    for (const key of Object.keys(entry)) {
      if (isNested(entry[key]))
        throw unreadable(
          `Row ${at(index)}: "${key}" is nested. Give one flat row for each player and card.`,
        );
      keys.add(key);
    }
    if (keys.size > MAX_COLUMNS) throw unreadable(`Row ${at(index)}: over ${MAX_COLUMNS} columns.`);
    return entry;
  });
  const header = [...keys];
  const rows = entries.map((entry, index) => ({
    at: at(index),
    cells: header.map((key) => entry[key]),
  }));
  return { header, rows };
}

/** Finds every list of rows in the JSON, however a database tool has nested it. */
function tablesIn(node: unknown, name: string, depth: number, others: string[]): Table[] {
  if (!isNested(node) || depth > MAX_DEPTH) return [];
  if (Array.isArray(node)) {
    if (node.some(isRow)) return [tableOf(node, name)];
    const inner = node.flatMap((child) => tablesIn(child, name, depth + 1, others));
    if (name && inner.length === 0 && node.some(isNested) && others.length < MAX_COLUMNS)
      others.push(name);
    return inner;
  }
  if (isRow(node)) return [tableOf([node], name)];
  // phpMyAdmin writes {"type": "table", "name": …, "data": […]}.
  const own = node.type === "table" && typeof node.name === "string" ? node.name : undefined;
  return Object.entries(node)
    .flatMap(([key, child]) => tablesIn(child, own ?? key, depth + 1, others))
    .map((table) => (own === undefined ? table : { ...table, name: own }));
}

function parseLines(lines: readonly string[]): unknown[] {
  return lines.flatMap((line, index) => {
    try {
      return line.trim() === "" ? [] : [JSON.parse(line) as unknown];
    } catch (error) {
      throw unreadable(`Line ${index + 1} is not valid JSON: ${errorMessage(error)}.`);
    }
  });
}

/** Parses JSON that was edited by hand, and so may have comments and trailing commas. */
function parseEdited(text: string): unknown {
  const errors: ParseError[] = [];
  const value: unknown = parse(text, errors, { allowTrailingComma: true });
  const [first] = errors;
  if (!first) return value;
  const line = text.slice(0, first.offset).split("\n").length;
  const near = text.slice(first.offset, first.offset + 20).replace(/[\s\p{Cc}]+/gu, " ");
  throw unreadable(
    `Line ${line} is not valid JSON, ${near ? `at "${near}"` : "as the file ends too soon"}.`,
  );
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    if (/^\s*\{.*\}[^\S\n]*\n\s*\{/.test(text)) return parseLines(text.split("\n"));
    try {
      return parseEdited(text);
    } catch (error) {
      throw error instanceof RangeError ? unreadable("The JSON is nested too deep.") : error;
    }
  }
}

/**
 * Reads one JSON document, or one object per line. A list that has no player column is skipped, and
 * its name is added to `others`.
 */
export function readJson(text: string, others: string[] = []): Table[] {
  const tables = tablesIn(parseJson(text), "", 0, others);
  if (tables.length > 0) return tables;
  throw unreadable(
    'The JSON holds no list of rows with a "uuid", such as [{"uuid": …, "card": …, "count": 1}].',
  );
}
