import { createHmac } from "node:crypto";
import { catalogAssets, perCatalog, type Catalog, type Group } from "@/lib/content/catalog/catalog";
import type { Asset } from "@/lib/platform/base/asset";
import { currentSite } from "@/lib/platform/site/site";
import { backAddress } from "./addresses";
import { subjectOf } from "./draw-picture";
import { extensionOf, pictureOf, type Picture } from "./pictures";

/**
 * A picture's file name is a keyed hash of its description. The name changes when the picture does,
 * and nobody can guess the name of a secret card's picture.
 */
function fileName(picture: Picture, description: unknown = [picture, subjectOf(picture)]): string {
  const looks = JSON.stringify(description);
  const hmac = createHmac("sha256", currentSite().secrets.art).update(looks);
  return `${hmac.digest("base64url").slice(0, 16)}.${extensionOf(picture)}`;
}

const galleryOf = perCatalog((catalog) => {
  const pictures = new Map<string, Picture>();
  const files = new Map<Asset, string>();
  for (const asset of catalogAssets(catalog)) {
    const picture = pictureOf(catalog, asset);
    const file = fileName(picture);
    files.set(asset, file);
    pictures.set(file, picture);
    // Earlier releases drew every card in the main view, and links to those pictures must still work.
    if (picture.of === "card" && picture.vista) {
      const released = { ...picture, vista: undefined };
      pictures.set(fileName(released), released);
    }
    // They also drew boosters with no creature.
    if (picture.of === "booster")
      pictures.set(fileName(picture, [{ ...picture, subjects: undefined }, null]), picture);
  }
  return { pictures, files };
});

export const artAddress = (catalog: Catalog, asset: Asset): string =>
  `/art/${galleryOf(catalog).files.get(asset) ?? "back.png"}`;

export const findPicture = (catalog: Catalog, file: string): Picture | undefined =>
  galleryOf(catalog).pictures.get(file);

/** The picture of a collection's pack. An event has no pack, so a booster that holds it is used. */
export function wrapperAddress(catalog: Catalog, group: Group): string {
  const wrapper =
    group.pack ??
    [...catalog.boosters.values()].find(({ collections }) => collections.includes(group.id));
  return wrapper ? artAddress(catalog, wrapper.asset) : backAddress(null);
}
