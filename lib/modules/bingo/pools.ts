import { cardAsset, distinct, parseText, plainText, type Asset } from "@/module-kit/shared";
import {
  catalogIn,
  chanceOfAny,
  idScopeOf,
  liveModuleFile,
  openables,
  resolveItem,
  type Card,
  type Catalog,
  type Db,
  type IdScope,
} from "@/module-kit/site";
import { DEFAULT_FILE } from "./default-file";
import { BINGO_FILE, type BingoFile } from "./file";
import { MAX_ITEMS_A_SQUARE } from "./limits";
import { ITEM_ID } from "./protocol";
import type { Names, Square } from "./record";

type ItemSquare = Extract<Square, { id: string }>;

export type Pool = {
  id: string;
  names?: Names;
  /** The entries of the pool that cannot be used, as they are written in bingo.yml. */
  unusable: string[];
} & ({ kind: "items"; choices: ItemSquare[] } | { kind: "cards"; choices: Asset[] });

export const liveBingoFile = async (db: Db): Promise<BingoFile> =>
  BINGO_FILE.read((await liveModuleFile(db, BINGO_FILE.name)) ?? DEFAULT_FILE, {
    isPublished: true,
  });

export const namesOf = (
  { name, name_fr }: { name?: string; name_fr?: string },
  id = "",
): Names => ({
  en: name || name_fr || id,
  fr: name_fr || name || id,
});

/**
 * Returns undefined for an item that cannot be a square. An id missing from our list of vanilla
 * items is accepted, because a later Minecraft version may have it. The bridge asks the game.
 */
function squareOf(written: string, { tags }: Catalog, scope: IdScope): ItemSquare | undefined {
  const found = resolveItem(written, scope);
  if (found.kind === "invalid" || found.kind === "ambiguous") return undefined;
  const bare = found.id.includes(":") ? found.id : `minecraft:${found.id}`;
  const id = found.kind === "tag" ? `#${bare}` : bare;
  const custom = found.kind === "tag" ? tags.get(found.id) : undefined;
  const items = custom ? (custom.type === "ITEM" ? [...custom.members] : []) : [id];
  const isSound = items.length <= MAX_ITEMS_A_SQUARE && items.every((item) => ITEM_ID.test(item));
  return isSound && items.length > 0 ? { id, items } : undefined;
}

/**
 * The cards that a grid may use. It leaves out secret cards, event cards, and cards that no pack or
 * booster can give.
 */
function drawable(catalog: Catalog, cards: Iterable<Card>): Asset[] {
  const pools = openables(catalog).map(({ pool }) => pool);
  return distinct(cards)
    .filter((card) => !card.secret && !catalog.groups.get(card.group)?.event)
    .filter((card) => {
      const own = catalog.groups.get(card.group)?.pack?.pool;
      return (own ? [own, ...pools] : pools).some(
        (pool) => chanceOfAny(pool, (c) => c === card) > 0,
      );
    })
    .map(({ id }) => cardAsset(id, false));
}

/** The pools of bingo.yml, then a pool of all the cards, then one pool for each collection. */
export function poolsOf(catalog: Catalog, file: BingoFile): Pool[] {
  const { groups, cards } = catalog;
  const scope = idScopeOf(catalog.settings, [...groups.values(), ...cards.values()]);
  const names = new Map(
    file.item_names.map((one) => [squareOf(one.item, catalog, scope)?.id, namesOf(one)]),
  );
  const written = Object.entries(file.pools).map(([key, pool]): Pool => {
    const common = { id: `pool:${key}`, names: namesOf(pool, key) };
    if (pool.items.length === 0) {
      const named = pool.cards.flatMap((id) => cards.get(id) ?? []);
      const all = [...pool.collections.flatMap((id) => groups.get(id)?.cards ?? []), ...named];
      const unusable = [
        ...pool.collections.filter((id) => !groups.has(id)),
        ...pool.cards.filter((id) => !cards.has(id)),
      ];
      return { ...common, kind: "cards", choices: drawable(catalog, all), unusable };
    }
    const squares = pool.items.map((item) => squareOf(item, catalog, scope));
    const byId = new Map(squares.flatMap((square) => (square ? [[square.id, square]] : [])));
    const choices = [...byId.values()].map((one) => ({ ...one, names: names.get(one.id) }));
    const unusable = pool.items.filter((_, at) => !squares[at]);
    return { ...common, kind: "items", choices, unusable };
  });
  const nameIn = (locale: keyof Names, id: string) =>
    plainText(parseText(catalogIn(catalog, locale).groups.get(id)?.name ?? id));
  const collections = [...groups.values()].map((group) => ({
    id: `collection:${group.id}`,
    names: { en: nameIn("en", group.id), fr: nameIn("fr", group.id) },
    choices: drawable(catalog, group.cards),
  }));
  const builtIn = [{ id: "cards", choices: collections.flatMap((c) => c.choices) }, ...collections];
  return [
    ...written,
    ...builtIn
      .filter(({ choices }) => choices.length > 0)
      .map((pool): Pool => ({ ...pool, kind: "cards", unusable: [] })),
  ];
}
