import { splitItem, type Asset } from "@/lib/platform/base/asset";

export const RESOURCE_NAMESPACE = "classeur";

/** Every player downloads the pack, so secret cards share a model that shows a card's back. */
export const SECRET_MODEL = `${RESOURCE_NAMESPACE}:secret`;

const escapeBytes = (character: string) =>
  [...new TextEncoder().encode(character)]
    .map((byte) => `.${byte.toString(16).padStart(2, "0")}`)
    .join("");

/**
 * An item's `item_model` in our resource pack; null for a currency. The game forbids capitals and
 * accents there, so they are spelled as bytes, which keeps `Pig` and `pig` apart.
 */
export function itemModelOf(asset: Asset, isSecret = false): string | null {
  if (isSecret) return SECRET_MODEL;
  const item = splitItem(asset);
  return (
    item && `${RESOURCE_NAMESPACE}:${item.kind}/${item.id.replace(/[^a-z0-9_-]/gu, escapeBytes)}`
  );
}
