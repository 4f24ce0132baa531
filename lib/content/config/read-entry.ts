import { z } from "zod";
import type { KeyPath } from "@/lib/content/catalog/finding";
import { coerce, type Shape } from "./coerce";
import { explainIssue } from "./explain-issue";
import { offsetOf, type Report, type YamlEntry } from "./yaml/tree";

const shapes = new WeakMap<z.ZodType, Shape>();

function shapeOf(schema: z.ZodType): Shape {
  const shape = shapes.get(schema) ?? z.toJSONSchema(schema, { io: "input" });
  shapes.set(schema, shape);
  return shape;
}

const isSection = (value: unknown): value is Record<PropertyKey, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/**
 * Deletes the value at `path`. If the value is in a list, the whole list is deleted. If the value
 * is missing, the section that should hold it is deleted. Returns false if nothing was deleted.
 */
function remove(input: unknown, [key, ...rest]: readonly PropertyKey[]): boolean {
  if (key === undefined || !isSection(input) || !Object.hasOwn(input, key)) return false;
  return remove(input[key], rest) || Reflect.deleteProperty(input, key);
}

/** Parses again without the refused values, so that their defaults apply. */
function salvage<T>(
  schema: z.ZodType<T>,
  input: unknown,
  issues: z.core.$ZodIssue[],
): T | undefined {
  const removed = new Set<string>();
  for (const { path } of issues) {
    const field = path.filter((step) => typeof step === "string").join("\n");
    if (!removed.has(field) && !remove(input, path)) return undefined;
    removed.add(field);
  }
  const result = schema.safeParse(input);
  return result.error ? salvage(schema, input, result.error.issues) : result.data;
}

/**
 * Reads one section against its schema. The valid values are kept, so that the other checks can
 * still run. Returns undefined if a required value is missing.
 */
export function readEntry<T>(
  schema: z.ZodType<T>,
  entry: YamlEntry,
  path: KeyPath,
  report: Report,
): T | undefined {
  const refused: string[] = [];
  const input =
    coerce(entry.node, shapeOf(schema), path, (offset, remark, at = []) => {
      if (remark.severity === "error") refused.push(at.join("\n"));
      report(offset, remark, at);
    }) ?? {};
  const result = schema.safeParse(input, { reportInput: true });
  if (result.success) return result.data;
  const echoes = new Set(refused);
  for (const issue of result.error.issues) {
    const at = [...path, ...issue.path.filter((step) => typeof step !== "symbol")];
    if (echoes.has(at.join("\n")) || echoes.has(path.join("\n"))) continue;
    report(offsetOf(entry, issue.path, issue.code === "invalid_key"), explainIssue(issue), at);
  }
  return salvage(schema, input, result.error.issues);
}
