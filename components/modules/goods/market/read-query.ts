import type { z } from "zod";
import type { GoodsQuery } from "@/lib/modules/goods/market/search";
import { enchantmentFacts } from "@/module-kit/items";
import { lenientQuery, type SearchParams } from "@/module-kit/pages";

/**
 * Reads a page's filters from its address. The level that was chosen for one enchantment stays there
 * when another is chosen, so it is dropped if the new one has no such level.
 */
export function readQuery<Schema extends z.ZodObject & z.ZodType<GoodsQuery>>(
  schema: Schema,
  { level, ...given }: Awaited<SearchParams>,
): z.output<Schema> {
  const { enchantment } = given;
  const highest = typeof enchantment === "string" ? enchantmentFacts(enchantment)?.maxLevel : 0;
  const isUsable = enchantment && Number(level) <= (highest ?? Infinity);
  return lenientQuery(schema, isUsable ? { ...given, level } : given);
}
