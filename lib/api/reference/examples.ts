import { asSchema, choicesOf } from "./fields";
import type { Operation, Schema } from "./operations";

export const SAMPLE_PLAYER = { uuid: "7d2f6c1e-4b0a-4c55-9a3e-0f8b1d6e2a47", name: "Alex" };

/** Example values by field name, for the string fields whose schema has no example. */
const SAMPLE_TEXTS: Record<string, string> = {
  ...SAMPLE_PLAYER,
  asset: "card:nature_cow",
  assets: "card:nature_cow,pack:nature_pack",
  board: "cards",
  data: '{PublicBukkitValues: {"tcg:card": "nature_cow"}}',
  entity: "PIG",
};

/** Builds an example from a schema. A request shows the fields that it needs, and an answer all. */
export function exampleOf(schema: Schema, side: "request" | "answer", name = ""): unknown {
  const [choice = schema] = choicesOf(schema);
  const [given] = schema.examples ?? choice.examples ?? choice.enum ?? [choice.const];
  if (given !== undefined) return given;
  const [items, values] = [asSchema(choice.items), asSchema(choice.additionalProperties)];
  if (items) return [exampleOf(items, side, name)];
  if (values) return { "…": exampleOf(values, side) };
  if (choice.type === "object") {
    const shown = Object.entries(choice.properties ?? {})
      .map(([key, property]) => [key, asSchema(property) ?? {}] as const)
      .filter(([key, { examples }]) => {
        return side === "answer" || choice.required?.includes(key) || (examples && key === "asset");
      });
    // A `name` field is a player's name only if the same object has a `uuid`.
    const isPlayer = shown.some(([key]) => key === "uuid");
    const sampleFor = (key: string) => (key === "name" && !isPlayer ? "" : key);
    return Object.fromEntries(
      shown.map(([key, one]) => [key, exampleOf(one, side, sampleFor(key))]),
    );
  }
  if (choice.format === "date-time") return "2026-07-15T12:00:00.000Z";
  if (choice.type === "boolean") return true;
  if (choice.type === "integer" || choice.type === "number")
    return Math.max(choice.minimum ?? 1, 1);
  return SAMPLE_TEXTS[name] ?? (side === "request" ? "text" : "…");
}

/** An example of a POST's body, or of a GET's query. */
export function exampleInput({ body, parameters }: Operation): unknown {
  if (body) return exampleOf(body, "request");
  const needed = parameters.filter((one) => one.in === "query" && one.required);
  return Object.fromEntries(
    needed.map((one) => [one.name, exampleOf(one.schema, "request", one.name)]),
  );
}

/** As `JSON.stringify` with indentation, but what fits on a line stays on one. */
export function formatJson(value: unknown, indent = ""): string {
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  const [open, close] = Array.isArray(value) ? "[]" : "{}";
  const parts = Object.entries(value).map(([key, part]) => {
    const label = Array.isArray(value) ? "" : `${JSON.stringify(key)}: `;
    return label + formatJson(part, `${indent}  `);
  });
  const inline = `${open}${parts.join(", ")}${close}`;
  if (!inline.includes("\n") && indent.length + inline.length <= 48) return inline;
  return `${open}\n${parts.map((part) => `${indent}  ${part}`).join(",\n")}\n${indent}${close}`;
}

const quoted = (text: string) => `'${text.replaceAll("'", `'\\''`)}'`;

/** A shell command that takes the key from `$KEY`. */
export function curlCommand(
  siteUrl: string,
  { base, path, body, needsKey, parameters }: Operation,
  input: unknown,
  idempotencyKey = "$(uuidgen)",
): string {
  const query = body ? "" : new URLSearchParams(input as Record<string, string>).toString();
  const filled = path.replace(/{(\w+)}/g, (_, name: string) => SAMPLE_TEXTS[name] ?? name);
  return [
    `curl ${quoted(`${siteUrl}${base}${filled}${query && `?${query}`}`)}`,
    needsKey && '-H "Authorization: Bearer $KEY"',
    parameters.some((one) => one.in === "header") && `-H "Idempotency-Key: ${idempotencyKey}"`,
    body && '-H "Content-Type: application/json"',
    body && `-d ${quoted(formatJson(input, "  "))}`,
  ]
    .filter((line) => typeof line === "string")
    .join(" \\\n  ");
}
