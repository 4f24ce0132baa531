import { findCard, findOpenable, type Catalog } from "@/lib/content/catalog/catalog";
import type { Amounts } from "@/lib/core/ledger/queries";
import { barredAmong, isOfTradableKind, suspendedKinds } from "@/lib/core/module-api/tradable";
import { amountIn, isCurrency, type Asset, type Stack } from "@/lib/platform/base/asset";
import type { Db } from "@/lib/platform/db/database";
import type { Trade } from "./rules";
import { tradableCurrencies } from "./sums";

type IsTradable = (asset: Asset) => boolean;

/** Loads the rule that says which of these items may be put in a trade at this moment. */
export async function loadTradeRule(
  db: Db,
  catalog: Catalog,
  items: readonly Pick<Stack, "asset">[],
): Promise<IsTradable> {
  const suspended = await suspendedKinds(db);
  const barred = await barredAmong(
    db,
    items.map(({ asset }) => asset),
  );
  return (asset) =>
    (isCurrency(asset) && tradableCurrencies(catalog).includes(asset)) ||
    findCard(catalog, asset) !== undefined ||
    (catalog.settings.trade.allow_packs && findOpenable(catalog, asset) !== undefined) ||
    (isOfTradableKind(asset, suspended) && !barred.has(asset));
}

/**
 * The part of `items` that the vault cannot supply, or that the config does not allow in a trade.
 */
export const shortIn = (isTradable: IsTradable, vault: Amounts, items: readonly Stack[]): Stack[] =>
  items
    .map(({ asset, amount }) => {
      const available = isTradable(asset) ? (vault.get(asset) ?? 0) : 0;
      return { asset, amount: amount - available };
    })
    .filter(({ amount }) => amount > 0);

/**
 * Like `shortIn`, as the other player may know it. A balance is private, so a sum is either there or
 * missing in full. A player who could ask for one sum after another would still work the balance
 * out, so funds are not looked at until the request is accepted.
 */
export function shortToOther(
  isTradable: IsTradable,
  vault: Amounts,
  items: readonly Stack[],
  { state }: Pick<Trade, "state">,
): Stack[] {
  return shortIn(isTradable, vault, items).flatMap(({ asset, amount }): Stack[] => {
    if (!isCurrency(asset)) return [{ asset, amount }];
    const isUnchecked = state === "requested" && isTradable(asset);
    return isUnchecked ? [] : [{ asset, amount: amountIn(items, asset) }];
  });
}
