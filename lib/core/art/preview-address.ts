import { imageHashOf } from "@/lib/content/catalog/art-reference";
import type { Catalog } from "@/lib/content/catalog/catalog";
import type { Asset } from "@/lib/platform/base/asset";
import { extensionOf, pictureOf, type Picture } from "./pictures";

// These addresses are for admins only. Each one describes its picture in full, so it also works for
// a draft that the server has not seen.

export { BACKDROPS } from "./theme";

export const ART_ROUTE = "/admin/config/art";

/**
 * The address must end with the file's extension, because the stylesheet looks for `.webp` there to
 * turn off pixelated scaling. That is what `as` is for.
 */
export const addressOf = (picture: Picture) =>
  `${ART_ROUTE}/preview?${new URLSearchParams({
    picture: JSON.stringify(picture),
    as: `.${extensionOf(picture)}`,
  })}`;

export const previewAddress = (catalog: Catalog, asset: Asset): string =>
  addressOf(pictureOf(catalog, asset));

const sampleCard = (theme: string, subject: string) =>
  addressOf({
    of: "card",
    rarity: "COMMON",
    theme,
    subjects: [subject],
    seed: "",
    holo: false,
  });

export const portraitAddress = (name: string): string => sampleCard("meadow", name);

export const backdropAddress = (name: string): string => sampleCard(name.toLowerCase(), "chicken");

/** An upload as it is stored, with no frame. */
export const imageAddress = (art: string): string => `${ART_ROUTE}/${imageHashOf(art)}`;

/** An upload as the site would serve it if it were the logo. */
export const draftLogoAddress = (art: string): string => `${imageAddress(art)}?as=logo.webp`;
