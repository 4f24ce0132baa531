import { findDeclared, type Declared } from "./manifests";

export const ITEM_KINDS = ["card", "holo", "pack", "booster"] as const;
export const CURRENCIES = ["dust", "money"] as const;

export type ItemKind = (typeof ITEM_KINDS)[number];
export type Currency = (typeof CURRENCIES)[number];

/** Anything that the ledger moves. Money is counted in cents. */
export type Asset = `${ItemKind | Declared<"assetKinds">}:${string}` | Currency;

export const cardAsset = (cardId: string, holo: boolean): Asset =>
  `${holo ? "holo" : "card"}:${cardId}`;

export function splitItem(asset: string): { kind: ItemKind; id: string } | null {
  const kind = ITEM_KINDS.find((candidate) => asset.startsWith(`${candidate}:`));
  return kind ? { kind, id: asset.slice(kind.length + 1) } : null;
}

export function splitCard(asset: string): { cardId: string; holo: boolean } | null {
  const item = splitItem(asset);
  if (item?.kind !== "card" && item?.kind !== "holo") return null;
  return { cardId: item.id, holo: item.kind === "holo" };
}

/**
 * The module that declares this asset's kind, and the kind's traits. Undefined for a core asset.
 */
export const moduleKindOf = (asset: string) =>
  findDeclared("assetKinds", asset.slice(0, Math.max(0, asset.indexOf(":"))));

export const isAsset = (text: string): text is Asset =>
  isCurrency(text) ||
  (/^\w+:[\p{L}\p{N}_-]+$/u.test(text) && Boolean(splitItem(text) ?? moduleKindOf(text)));

/** An amount of one asset. */
export interface Stack {
  asset: Asset;
  amount: number;
}

export const isCurrency = (asset: string): asset is Currency =>
  asset === "dust" || asset === "money";

export const amountIn = (stacks: readonly Stack[], asset: Asset): number =>
  stacks.find((stack) => stack.asset === asset)?.amount ?? 0;
