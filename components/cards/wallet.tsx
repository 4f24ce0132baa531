import { currenciesOf, type Catalog } from "@/lib/content/catalog/catalog";
import type { Amounts } from "@/lib/core/ledger/queries";
import { Purse, type Funds } from "./purse";

export type { Funds };

export const fundsIn = (catalog: Catalog, vault: Amounts): Funds =>
  Object.fromEntries(currenciesOf(catalog).map((currency) => [currency, vault.get(currency) ?? 0]));

export const Wallet = ({ catalog, vault }: { catalog: Catalog; vault: Amounts }) => (
  <Purse funds={fundsIn(catalog, vault)} />
);
