import { and, eq, sql, type SQL } from "drizzle-orm";
import { z } from "zod";
import { ITEM_CATEGORIES } from "@/module-kit/items";
import { MAX_SEARCH_LENGTH } from "@/module-kit/shared";
import { GROUP_PATTERN } from "../limits";
import { wordsOf } from "../search-columns";
import { goodsItems } from "../tables";

/** The filters that go by what an item is, as they are in a page's address. */
export const goodsQuery = z.object({
  q: z.string().max(MAX_SEARCH_LENGTH).optional(),
  category: z.enum(ITEM_CATEGORIES).optional(),
  /** Without "minecraft:". It may be on the item, or stored in an enchanted book. */
  enchantment: z
    .string()
    .regex(/^[\w.:/-]{1,100}$/)
    .optional(),
  /** The lowest level of that enchantment. */
  level: z.coerce.number().int().min(1).max(255).optional(),
  group: z.string().regex(GROUP_PATTERN).optional(),
});

export type GoodsQuery = z.output<typeof goodsQuery>;

/**
 * Each word of the search must start a word of the item. If it could be anywhere in a word, the
 * French "or" and "blé" would find half the market.
 */
export function matchesText(text: string): SQL {
  const tests = wordsOf(text).map(
    (word) => sql`strpos(${goodsItems.searchText}, ${` ${word}`}) > 0`,
  );
  return and(...tests) ?? sql`false`;
}

/**
 * Applies a condition on `goods_items` to an offer. It looks up the items of the open offers one by
 * one, so its cost does not grow with the number of items that were ever deposited.
 */
export const ofItem = (condition: SQL) => (assetId: SQL) =>
  sql`coalesce((select ${condition} from ${goodsItems} where ${goodsItems.assetId} = ${assetId}), false)`;

export function itemTest({ q, category, enchantment, level = 1, group }: GoodsQuery) {
  const condition = and(
    category ? eq(goodsItems.category, category) : undefined,
    group ? eq(goodsItems.group, group) : undefined,
    q?.trim() ? matchesText(q) : undefined,
    enchantment
      ? sql`(${goodsItems.enchantments} ->> ${enchantment}::text)::numeric >= ${level}::integer`
      : undefined,
  );
  return condition && ofItem(condition);
}
