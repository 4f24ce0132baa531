import type { ItemView } from "@/components/cards/item-view";
import type { Styled } from "@/components/ui/markup";
import type { Rarity } from "@/lib/platform/base/rarity";

export interface PulledCard extends ItemView {
  rarity: Rarity;
  number: number;
  collection: Styled;
  /** The link to the card in the player's binder. */
  href: string;
}

/** The copies of one card that an opening gave. */
export interface Draw {
  card: PulledCard;
  count: number;
  isNew: boolean;
}

/** The result of an opening that is already committed. Skipping its animation changes nothing. */
export interface Opening {
  /** Tells this opening from the one before it. */
  id: string;
  wrapper: ItemView;
  draws: Draw[];
  /** The pull's own address, or null if other people would see nothing there. */
  address: string | null;
}
