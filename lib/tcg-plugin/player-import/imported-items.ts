import { z } from "zod";
import type { Catalog } from "@/lib/content/catalog/catalog";
import { liveCatalog } from "@/lib/content/config/versions";
import { importedStockOf } from "@/lib/core/deliveries/imported-stock";
import { requireAdmin, type Actor } from "@/lib/platform/base/actor";
import { splitCard } from "@/lib/platform/base/asset";
import { parseInput } from "@/lib/platform/base/parse-input";
import { Refusal } from "@/lib/platform/base/refusal";
import type { Db } from "@/lib/platform/db/database";
import { siteMode } from "@/lib/platform/db/site-mode";
import { DEFAULT_MARK, KEY_PATTERN, MAX_KEY_LENGTH, type ItemMark } from "./item-mark";
import { cardNamed } from "./known-ids";
import { readMark, valuesOf } from "./read-mark";
import { itemMarks } from "./tables";

const key = z
  .string()
  .trim()
  .max(MAX_KEY_LENGTH)
  .regex(new RegExp(`^${KEY_PATTERN}$`), "must be a key such as tcg:card");

export const itemMark = z.object({ cardKey: key.min(1), holoKey: key });

export async function loadItemMark(db: Db): Promise<ItemMark> {
  const { cardKey, holoKey } = itemMarks;
  const [row] = await db.select({ cardKey, holoKey }).from(itemMarks);
  return row ?? DEFAULT_MARK;
}

export async function saveItemMark(db: Db, actor: Actor, given: unknown): Promise<void> {
  requireAdmin(actor);
  const mark = parseInput(itemMark, given);
  await db.insert(itemMarks).values(mark).onConflictDoUpdate({ target: itemMarks.only, set: mark });
}

function cardMarked(catalog: Catalog, mark: ItemMark, data: string) {
  const read = readMark(mark, data);
  const named = read && cardNamed(catalog, read.card);
  return { id: read?.card, asset: named?.assets[named.holo || read?.holo ? 1 : 0] };
}

const trialRequest = z.object({ mark: itemMark, sample: z.string() });
const KEYS_SHOWN = 20;

/**
 * Tries a mark on item data that the admin has pasted. Returns the card that it finds, and the
 * item's keys so that the admin can pick others.
 */
export async function tryItemMark(db: Db, actor: Actor, given: unknown) {
  requireAdmin(actor);
  const { mark, sample } = parseInput(trialRequest, given);
  const data = sample.replace(/^.*"minecraft:custom_data":/s, "");
  const { id, asset } = cardMarked(await liveCatalog(db), mark, data);
  const keys = [...valuesOf(data).keys()].map((path) => path.replace("PublicBukkitValues.", ""));
  return { id, card: asset && splitCard(asset), keys: keys.slice(0, KEYS_SHOWN) };
}

export type Trial = Awaited<ReturnType<typeof tryItemMark>>;

/**
 * Identifies the card that one of the plugin's items stands for. Also returns the id of the
 * withdrawal against which imported copies of that card are deposited.
 */
export async function identifyImported(db: Db, catalog: Catalog, data: string) {
  if ((await siteMode(db)) === "mirror")
    throw new Refusal("not_found", "The plugin still owns its items.");
  const { asset } = cardMarked(catalog, await loadItemMark(db), data);
  if (!asset) throw new Refusal("not_found", "This data does not have the mark of a known card.");
  const id = await importedStockOf(db, asset);
  if (!id) throw new Refusal("item_void", "No import has left copies of this card in the game.");
  return { id, asset };
}
