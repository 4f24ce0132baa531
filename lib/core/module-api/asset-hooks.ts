import type { SQL } from "drizzle-orm";
import type { Catalog } from "@/lib/content/catalog/catalog";
import type { Turn } from "@/lib/core/ledger/command";
import type { Asset, Currency } from "@/lib/platform/base/asset";
import type { Db } from "@/lib/platform/db/database";
import type { Locale } from "@/lib/platform/i18n/locales";

/** Its texts are plain, and players may have typed parts of them. */
export interface AssetLook {
  name: string;
  /** One short line that tells it from other assets of the same name. */
  note?: string;
  /** The address of its picture, which may be square. */
  art: string;
  /** What a search finds it by, after `foldText`. By default, its name. */
  searchText?: string;
}

export interface AssetLooks {
  /** It gets all the assets of a page at once. `describeAsset` stands in for those it leaves out. */
  load?: (db: Db, assets: readonly Asset[], locale: Locale) => Promise<Map<Asset, AssetLook>>;
  /** A query for the ids of the assets that match a text. Staff search the log and offers with it. */
  search?: (text: string) => SQL;
}

export interface MarketRules {
  /** How long a listing lasts, in place of `market.duration_hours`. */
  listingHours?: (db: Db) => Promise<number>;
  /** The currency that its prices and forms open in. By default, dust. */
  usualCurrency?: (db: Db, catalog: Catalog) => Promise<Currency>;
  /** The amount that its forms start at. By default, 1. */
  usualAmount?: (asset: Asset) => number;
  /** Whether an asset that is not registered yet can be ordered, and so has a page. */
  canOrderNew?: (db: Db, asset: Asset) => Promise<boolean>;
  /**
   * Called before an order for an asset that is not registered. It registers the asset that is
   * meant and returns it, or refuses.
   */
  registerOrdered?: (turn: Turn, asset: Asset) => Promise<Asset>;
  /** Those of these assets that may no longer change hands. Their owners keep them. */
  barred?: (db: Db, assets: readonly Asset[]) => Promise<Asset[]>;
  /** The assets that this player may neither sell nor trade until staff have decided something. */
  withheld?: (db: Db, player: string) => Promise<Asset[]>;
}
