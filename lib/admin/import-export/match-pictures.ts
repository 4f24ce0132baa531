import type { ArtPlace } from "@/lib/content/catalog/art-reference";
import type { Catalog } from "@/lib/content/catalog/catalog";
import { groupBy } from "@/lib/platform/base/lists";
import { nameIn, type SourceFile } from "./extract-files";
import type { CustomItem } from "./itemsadder/read-items";
import type { Skipped } from "./report";

interface Target {
  place: ArtPlace;
  /** The ItemsAdder item id, or the file name without its extension, that matches this target. */
  name: string;
  itemsadder?: string | undefined;
}

export const IMAGE_EXTENSION = /\.(png|jpe?g|webp|gif)$/i;

export const stemOf = ({ path }: SourceFile): string =>
  nameIn(path).replace(IMAGE_EXTENSION, "").toLowerCase();

function* targetsOf(catalog: Catalog): Generator<Target> {
  for (const { id, itemsadder } of catalog.cards.values()) {
    yield { place: { file: "cards", id, key: "art" }, name: id, itemsadder };
    yield {
      place: { file: "cards", id, key: "holo_art" },
      name: `${id}_holo`,
      itemsadder: itemsadder && `${itemsadder}_holo`,
    };
  }
  for (const { id, group } of catalog.packs.values())
    yield { place: { file: "groups", id: group, key: "art" }, name: id };
  for (const { id, itemsadder } of catalog.boosters.values())
    yield { place: { file: "boosters", id, key: "art" }, name: id, itemsadder };
}

/**
 * Finds a picture for each card, holo, pack and booster. It first tries the texture of the item
 * named by `itemsadder` or, if there is no such item, of the item with the target's name. Failing
 * that, it takes an image file with the target's name.
 */
export async function matchPictures(
  catalog: Catalog,
  images: readonly SourceFile[],
  items: readonly CustomItem[],
  textureOf: (item: CustomItem) => Promise<SourceFile | undefined>,
) {
  const imagesByStem = groupBy(images, stemOf);
  const itemsById = groupBy(items, ({ id }) => id);
  function itemsCalled(written = ""): CustomItem[] {
    const [id = "", namespace] = written.trim().toLowerCase().split(":").reverse();
    return (itemsById.get(id) ?? []).filter((item) => !namespace || item.namespace === namespace);
  }

  /** The images that have a target's name, but share it with another. */
  const contested = new Set<SourceFile>();
  async function match(target: Target): Promise<SourceFile | Omit<Skipped, "subject"> | null> {
    const asked = itemsCalled(target.itemsadder);
    const called = asked.length > 0 ? asked : itemsCalled(target.name);
    const [item, rival] = called;
    if (rival) {
      const detail = called.map(({ namespace, id }) => `${namespace}:${id}`).join(", ");
      return { reason: "ambiguous_item", detail };
    }
    const texture = item && (await textureOf(item));
    if (texture) return texture;
    const [image, twin, ...others] = imagesByStem.get(target.name.toLowerCase()) ?? [];
    if (image && twin) {
      for (const one of [image, twin, ...others]) contested.add(one);
      return { reason: "ambiguous_image", detail: `${image.path}, ${twin.path}` };
    }
    if (image) return image;
    if (item) return { reason: "missing_texture", detail: item.looks[0]?.reference ?? item.id };
    const isExpected = items.length > 0 && target.place.key === "art";
    return isExpected && target.itemsadder
      ? { reason: "unknown_item", detail: target.itemsadder }
      : null;
  }

  const matched: { place: ArtPlace; image: SourceFile }[] = [];
  const skipped: Skipped[] = [];
  for (const target of targetsOf(catalog)) {
    const result = await match(target);
    if (result && "path" in result) matched.push({ place: target.place, image: result });
    else if (result) skipped.push({ subject: target.name, ...result });
  }
  return { matched, contested, skipped };
}
