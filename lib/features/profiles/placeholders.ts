import type { z } from "zod";
import type { Catalog } from "@/lib/content/catalog/catalog";
import { parseText, plainText } from "@/lib/contracts/minecraft/text/parse";
import { toLegacy, toMiniMessage } from "@/lib/contracts/minecraft/text/write";
import type { placeholdersQuery } from "@/lib/contracts/protocol/game-link";
import { holdingsOf } from "@/lib/core/binder/queries";
import { hasFound } from "@/lib/core/binder/rules";
import { shownFunds } from "@/lib/core/escrow/shown-funds";
import { requirePlayer } from "@/lib/core/players/queries";
import { sum } from "@/lib/platform/base/lists";
import type { Db } from "@/lib/platform/db/database";
import { statsOf } from "./stats";

const WRITERS = { minimessage: toMiniMessage, legacy: toLegacy, plain: plainText };

const progress = (prefix: string, found: number, total: number) => ({
  [`${prefix}found`]: found,
  [`${prefix}total`]: total,
  [`${prefix}percent`]: total > 0 ? Math.floor((found * 100) / total) : 0,
});

/**
 * The values that a server plugin can offer as `%tcg_…%` placeholders. Secret cards never count.
 * Event collections do not count towards the progress of the whole binder.
 */
export async function placeholdersOf(
  db: Db,
  catalog: Catalog,
  uuid: string,
  { format }: z.output<typeof placeholdersQuery>,
): Promise<Record<string, string>> {
  const [stats, holdings, funds] = await Promise.all([
    statsOf(db, catalog, await requirePlayer(db, uuid)),
    holdingsOf(db, uuid),
    shownFunds(db, uuid),
  ]);
  const groups = [...catalog.groups.values()].map(({ id, event, cards }) => {
    const counted = cards.filter((card) => !card.secret);
    const found = counted.filter((card) => hasFound(holdings, card)).length;
    return { id, event, found, total: counted.length };
  });
  const lasting = groups.filter(({ event }) => !event);
  const title = stats.title === null ? "" : (catalog.settings.titles[stats.title]?.name ?? "");
  const sections = [
    { title: WRITERS[format](parseText(title)), title_id: stats.title ?? "" },
    progress("", sum(lasting.map(({ found }) => found)), sum(lasting.map(({ total }) => total))),
    {
      legendaries: stats.legendaries,
      holos: stats.holos,
      collections: stats.collections,
      packs_opened: stats.packs,
      boosters_opened: stats.boosters,
      trades: stats.trades,
      dust: stats.dust,
      money: ((funds.get("money") ?? 0) / 100).toFixed(2),
    },
    ...groups.map(({ id, found, total }) => progress(`collection_${id}_`, found, total)),
  ];
  return Object.fromEntries(
    sections.flatMap((section) =>
      Object.entries(section).map(([name, value]) => [`tcg_${name}`, String(value)]),
    ),
  );
}
