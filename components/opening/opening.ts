import type { ItemView } from "@/components/cards/item-view";
import type { Rarity } from "@/lib/platform/base/rarity";

export interface PulledCard extends ItemView {
  rarity: Rarity;
  /** Its place in the player's binder. */
  href: string;
}

/** A committed result. Playing it, or not, changes nothing. */
export interface Opening {
  wrapper: ItemView;
  cards: PulledCard[];
  /** In the order drawn; `card` is an index in `cards`. */
  pulls: { card: number; isNew: boolean }[];
}
