export const MAX_KEY_LENGTH = 100;
export const KEY_PATTERN = String.raw`[\w:.\/\-]*`;

/** The keys in an item's custom data that hold its card id and say whether it is a holo. */
export interface ItemMark {
  cardKey: string;
  holoKey: string;
}

export const DEFAULT_MARK: ItemMark = { cardKey: "tcg:card", holoKey: "tcg:holo" };
