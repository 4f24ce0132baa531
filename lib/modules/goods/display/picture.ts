import { potionColor } from "@/module-kit/items";
import { itemAddress } from "@/module-kit/shared";
import type { StackLook } from "../stack/look";

function tintOf({ potion, dyeColor }: StackLook): number | undefined {
  return potion?.color ?? (potion?.id ? potionColor(potion.id) : dyeColor);
}

/**
 * The address of a stack's picture, with its glint, its wear bar and its colour. The address tells
 * only what is drawn, so a private site gives nothing away by serving it to anyone.
 */
export function pictureOf(look: StackLook): string {
  const { material, glint, wear, unbreakable } = look;
  const worn = wear && !unbreakable ? wear.damage / wear.max : 0;
  return itemAddress(material, { tint: tintOf(look), glint, wear: worn });
}
