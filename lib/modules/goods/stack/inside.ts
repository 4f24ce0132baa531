import { entriesOf, listOf, tagAt, type Tag } from "@/module-kit/nbt";
import { readId, shortId } from "./ids";
import { unreadable } from "./saved-form";

/** Our own items have `classeur` in their custom data, and the TCG plugin's have `tcg:card`. */
const CARD_KEYS = ["classeur", "tcg:card"];

/** Under these names is an item, even with no count. From 26.1, it may be only a string. */
const ITEM_PLACES = new Set([
  ...["item", "Item", "Items", "use_remainder", "using_converts_to", "sulfur_cube_content"],
  ...["bundle_contents", "charged_projectiles", "pot_decorations", "sherds"],
  ...["back", "left", "right", "front", "Book", "RecordItem", "Inventory", "buy", "buyB", "sell"],
  ...["HandItems", "ArmorItems", "body_armor_item", "SaddleItem", "mainhand", "offhand"],
  ...["head", "chest", "legs", "feet", "body", "saddle"],
]);

/** Components that hold text, or the data of a block or an entity, which may. */
const WITH_TEXT = new Set([
  ...["custom_name", "item_name", "lore", "written_book_content", "description"],
  ...["block_entity_data", "entity_data", "bucket_entity_data", "bees"],
  ...["sign_text_front", "sign_text_back"],
]);

const has = (tag: Tag, ...names: string[]) => names.some((name) => tagAt(tag, name) !== undefined);

interface Place {
  /** The name that the tag has, or that its list has. */
  name: string;
  /** How many stacks are around it. */
  nesting: number;
  /** The dotted path from the custom data that it is in, if it is in any. */
  dataPath?: string;
}

function materialAt(tag: Tag, { name, dataPath }: Place): string | undefined {
  // Plugins use any name for anything, so in their data only the shape of a stack counts.
  const isItem =
    has(tag, "count", "Count", "components") || (dataPath === undefined && ITEM_PLACES.has(name));
  return isItem ? readId(tagAt(tag, "id") ?? tag) : undefined;
}

/**
 * Looks through a whole stack. It goes by the shape of the data more than by a list of containers,
 * so that it also sees into those of a later version, of a mod, or of a plugin that nests plain NBT.
 */
export function lookInside(stack: Tag, cardKeys: readonly string[] = []) {
  const materials = new Set<string>();
  const found = { holdsCards: false, hasText: false, nesting: 0 };
  const marks = [...CARD_KEYS, ...cardKeys].filter(Boolean).map((key) => `.${key}`);
  const longestMark = Math.max(...marks.map(({ length }) => length));

  function visit(tag: Tag, place: Place): void {
    if (Array.isArray(tag)) return listOf(tag).forEach((entry) => visit(entry, place));
    const material = materialAt(tag, place);
    if (material) {
      materials.add(material);
      found.nesting = Math.max(found.nesting, place.nesting);
    }
    const nesting = place.nesting + (material ? 1 : 0);
    for (const [key, inner] of entriesOf(tag)) {
      const name = shortId(key);
      const dataPath =
        place.dataPath === undefined ? undefined : `${place.dataPath}.${key}`.slice(-longestMark);
      if (dataPath && marks.some((mark) => dataPath.endsWith(mark))) found.holdsCards = true;
      if (!dataPath && WITH_TEXT.has(name)) found.hasText = true;
      const startsData = !dataPath && place.name === "components" && name === "custom_data";
      // The game would parse such a string, which could hide a card. It never saves one.
      if (startsData && typeof inner === "string")
        throw unreadable("`custom_data` must be a compound, as the game saves it.");
      visit(inner, { name, nesting, dataPath: startsData ? "" : dataPath });
    }
  }

  visit(stack, { name: "item", nesting: 0 });
  return { materials: [...materials], ...found };
}
