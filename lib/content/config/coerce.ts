import { distance } from "fastest-levenshtein";
import type { z } from "zod";
import { checkMarkup } from "@/lib/content/catalog/checks/markup";
import { checkPlaceholders } from "@/lib/content/catalog/checks/placeholders";
import { error, warning, type KeyPath, type Remark } from "@/lib/content/catalog/finding";
import { toBoolean, toNumber, toText } from "./coerce-scalar";
import type { Report, YamlNode, YamlScalar, YamlSection } from "./yaml/tree";

export type Shape = z.core.JSONSchema.JSONSchema & { placeholders?: string[]; editor?: string };

export const asShape = (shape: unknown): Shape =>
  typeof shape === "object" && shape !== null ? (shape as Shape) : {};

export function asWritten(node: YamlNode): unknown {
  if (node.kind === "scalar") return node.value;
  if (node.kind === "list") return node.items.map(asWritten);
  return Object.fromEntries([...node.entries].map(([key, entry]) => [key, asWritten(entry.node)]));
}

const isSlip = (written: string, known: string) =>
  Math.abs(written.length - known.length) <= 2 && distance(written, known) <= 2;

function coerceSection(section: YamlSection, shape: Shape, path: KeyPath, report: Report): object {
  const { properties } = shape;
  const pairs: [string, unknown][] = [];
  for (const [written, { keyOffset, node }] of section.entries) {
    // The schemas' only upper-case keys are rarities. Like enum values, they may be in any case.
    const key = !properties || Object.hasOwn(properties, written) ? written : written.toUpperCase();
    if (properties && !Object.hasOwn(properties, key)) {
      const near = { word: written, among: Object.keys(properties) };
      // A section that allows extra keys may hold a plugin's, so it only warns of likely typos.
      if (!shape.additionalProperties || near.among.some((known) => isSlip(written, known))) {
        report(keyOffset, warning("unknown_key.ignored", { key: written }, near), [
          ...path,
          written,
        ]);
      }
      continue;
    }
    const inner = asShape(properties?.[key] ?? shape.additionalProperties);
    const value = coerce(node, inner, [...path, key], report);
    if (value !== undefined) pairs.push([key, value]);
  }
  return Object.fromEntries(pairs);
}

function coerceScalar(node: YamlScalar, shape: Shape, say: (remark: Remark) => void) {
  if (shape.type === "boolean") return toBoolean(node, say);
  if (shape.type !== "string") return toNumber(node, shape.type === "integer", say);
  if (shape.enum) {
    const written = node.source.trim().toUpperCase();
    return shape.enum.find((choice) => String(choice).toUpperCase() === written) ?? written;
  }
  const text = toText(node, say);
  if (text.length > (shape.maxLength ?? Infinity)) return text;
  if (shape.placeholders && /[%{]/.test(text))
    checkPlaceholders(text, shape.placeholders).forEach(say);
  const stray = shape.editor === "text" && checkMarkup(text);
  if (stray) say(stray);
  return text;
}

/**
 * Converts a node to the types that its JSON Schema asks for, as Bukkit's getters would, and
 * reports the values that they would misread. Returns undefined if the default applies. Ranges are
 * not checked here: zod does that afterwards.
 */
export function coerce(node: YamlNode, shape: Shape, path: KeyPath, report: Report): unknown {
  const { type } = shape;
  if (typeof type !== "string" || type === "null") return asWritten(node);
  if (type === "array") {
    const values = (node.kind === "list" ? node.items : [node]).map((item, index) =>
      coerce(item, asShape(shape.items), [...path, index], report),
    );
    // One bad item drops the whole list. Dropping only that item would shift the later indexes, and
    // their problems would point at the wrong items.
    return values.includes(undefined) ? undefined : values;
  }
  if (type === "object" && node.kind === "section") return coerceSection(node, shape, path, report);
  if (type === "object" && node.kind === "list" && node.items.length === 0) return {};
  // A section's only line reads as one text if a no-break space follows its colon.
  if (type === "object" && node.kind === "scalar" && /^[\w-]+:[\u00a0\u202f]/.test(node.source)) {
    report(node.offset, error("yaml_syntax.no_break_colon"), path);
    return undefined;
  }
  if (type === "object" || node.kind !== "scalar") {
    report(node.offset, error(`wrong_type.${type}`), path);
    return undefined;
  }
  return coerceScalar(node, shape, (remark) => report(node.offset, remark, path));
}
