import { inArray } from "drizzle-orm";
import { distinct, type Asset } from "@/module-kit/shared";
import { assets, rollPercent, type Catalog, type Db, type Turn } from "@/module-kit/site";
import { packFor } from "../config/packs";
import type { Prize } from "./quest";
import type { StoredPrize } from "./tables";

const PACK = "pack:";

/** Gives each pack its own id, and leaves out those that the catalog does not have. */
export const inCatalog = (catalog: Catalog, prizes: readonly Prize[]): Prize[] =>
  prizes.flatMap((prize): Prize[] => {
    if (prize.pack === undefined) return [prize];
    const pack = packFor(catalog, prize.pack);
    return pack ? [{ ...prize, pack: pack.id }] : [];
  });

/** Gives the function that rolls the chances of these quests' prizes, ready to be stored. */
export async function prizeRoller({ tx, random }: Turn, dealt: readonly { prizes: Prize[] }[]) {
  const packs = distinct(dealt.flatMap(({ prizes }) => prizes.flatMap(({ pack }) => pack ?? [])));
  const names = packs.map((pack): Asset => `${PACK}${pack}`);
  const known =
    names.length > 0 ? await tx.select().from(assets).where(inArray(assets.name, names)) : [];
  return (prizes: readonly Prize[]) =>
    prizes.flatMap(({ item, pack, count, chance }): StoredPrize[] => {
      const rolled = { count, chance, isWon: rollPercent(random, chance) };
      if (item !== undefined) return [{ item, ...rolled }];
      const asset = known.find(({ name }) => name === `${PACK}${pack}`);
      return asset ? [{ packAsset: asset.id, ...rolled }] : [];
    });
}

/** Gives the function that reads these quests' prizes. */
export async function prizeReader(db: Db, stored: readonly { prizes: StoredPrize[] }[]) {
  const all = stored.flatMap(({ prizes }) => prizes);
  const ids = distinct(all.flatMap((prize) => ("packAsset" in prize ? prize.packAsset : [])));
  const known = ids.length > 0 ? await db.select().from(assets).where(inArray(assets.id, ids)) : [];
  return (prizes: readonly StoredPrize[], isClaimed: boolean) =>
    prizes.flatMap(({ count, chance, isWon, ...what }): Prize[] => {
      const terms = { count, chance, ...(isClaimed && { isWon }) };
      if ("item" in what) return [{ item: what.item, ...terms }];
      const pack = known.find(({ id }) => id === what.packAsset)?.name.slice(PACK.length);
      return pack ? [{ pack, ...terms }] : [];
    });
}
