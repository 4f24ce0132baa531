import { splitItem, type Asset } from "@/lib/platform/base/asset";

export const RESOURCE_NAMESPACE = "classeur";

/** Every player downloads the resource pack, so secret cards share one model: a card's back. */
export const SECRET_MODEL = `${RESOURCE_NAMESPACE}:secret`;

const escapeBytes = (character: string) =>
  [...new TextEncoder().encode(character)]
    .map((byte) => `.${byte.toString(16).padStart(2, "0")}`)
    .join("");

/**
 * An item's `item_model` in our resource pack, or null for a currency. The game forbids capitals
 * and accents in a model's id, so they are written as hexadecimal bytes: `Pig` becomes `.50ig`.
 * Lower-casing them instead would give `Pig` and `pig` the same model.
 */
export function itemModelOf(asset: Asset, isSecret = false): string | null {
  if (isSecret) return SECRET_MODEL;
  const item = splitItem(asset);
  return (
    item && `${RESOURCE_NAMESPACE}:${item.kind}/${item.id.replace(/[^a-z0-9_-]/gu, escapeBytes)}`
  );
}
