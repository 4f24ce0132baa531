import type { ItemView } from "@/components/cards/item-view";
import type { Rarity } from "@/lib/platform/base/rarity";

export interface PulledCard extends ItemView {
  rarity: Rarity;
  /** The link to the card in the player's binder. */
  href: string;
}

/** The result of an opening that is already committed. Skipping its animation changes nothing. */
export interface Opening {
  wrapper: ItemView;
  cards: PulledCard[];
  /** In the order drawn; `card` is an index in `cards`. */
  pulls: { card: number; isNew: boolean }[];
}
