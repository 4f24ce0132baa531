import type { z } from "zod";
import { Refusal } from "./refusal";

const ISSUES_SHOWN = 5;

/** Parses untrusted input, or refuses it by naming the fields at fault. */
export function parseInput<Schema extends z.ZodType>(
  schema: Schema,
  input: unknown,
): z.output<Schema> {
  const result = schema.safeParse(input);
  if (result.success) return result.data;
  const faults = result.error.issues
    .slice(0, ISSUES_SHOWN)
    .map(({ path, message }) => (path.length > 0 ? `${path.join(".")}: ${message}` : message));
  throw new Refusal("invalid_input", faults.join("; "));
}
