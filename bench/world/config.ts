import assert from "node:assert/strict";
import path from "node:path";
import { PACKAGE_ROOT } from "@/bin/checkout";
import type { ConfigTexts } from "@/lib/content/config/load-config";
import { loadConfigFolder } from "@/lib/content/config/read-folder";
import { CARDS_PER_PAGE } from "@/lib/core/binder/layouts";

export const FULL_COLLECTION = "nature";

/**
 * The shipped config, with cards added so that one collection fills a page of the binder's grid.
 */
export async function worldConfig(): Promise<ConfigTexts> {
  const { catalog, texts } = await loadConfigFolder(path.join(PACKAGE_ROOT, "config"));
  const cards = catalog?.groups.get(FULL_COLLECTION)?.cards.filter(({ secret }) => !secret);
  assert.ok(cards, `The shipped config has no "${FULL_COLLECTION}".`);
  const added = cards.slice(0, CARDS_PER_PAGE.grid - cards.length).map((card) => {
    const { id, group, name, rarity, entity, description } = card;
    return `  ${id}_twin: ${JSON.stringify({ group, name: `${name} II`, rarity, entity, description })}\n`;
  });
  return { ...texts, cards: `${texts.cards}\n${added.join("")}` };
}
