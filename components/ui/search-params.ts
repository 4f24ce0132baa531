import { z } from "zod";
import { MAX_SEARCH_LENGTH } from "@/lib/platform/base/limits";

// People edit URLs by hand, so a bad value in a page's query falls back to a default. It never
// causes an error.

export type SearchParams = Promise<Record<string, string | string[] | undefined>>;

export const optionalParam = <T extends z.ZodType>(schema: T) => schema.optional().catch(undefined);

export const searchParam = z
  .string()
  .transform((text) => text.trim().slice(0, MAX_SEARCH_LENGTH))
  .catch("");

export const flagParam = z.stringbool().catch(false);

export const positiveParam = optionalParam(z.coerce.number().int().min(1));

/** Parses each parameter by its field of `schema`, dropping those that are empty or invalid. */
export function lenientQuery<Schema extends z.ZodObject>(
  schema: Schema,
  given: Awaited<SearchParams>,
): z.output<Schema> {
  const isValid = ([name, value]: [string, unknown]) => {
    const field: unknown = schema.shape[name];
    return value !== "" && field instanceof z.ZodType && field.safeParse(value).success;
  };
  return schema.parse(Object.fromEntries(Object.entries(given).filter(isValid)));
}

/** One page of a list that is already in memory. */
export function paginate<T>(items: readonly T[], size: number, asked: unknown) {
  const pages = Math.max(1, Math.ceil(items.length / size));
  const page = Math.min(positiveParam.parse(asked) ?? 1, pages);
  return { page, pages, shown: items.slice((page - 1) * size, page * size) };
}
