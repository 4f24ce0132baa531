import type { Module } from "@/module-kit/site";
import { countCases } from "./custody/cases";
import { warnOfHoldings } from "./custody/overview";
import { DOUBT_HOLD, doubtDeposits } from "./custody/rollback";
import { explainWaits } from "./custody/waiting";
import { GOODS_FILE } from "./file";
import { ITEM_KEEPER } from "./item-keeper";
import { MANIFEST } from "./manifest";
import { ASSET_LOOKS, describeAsset } from "./market/asset-looks";
import { endBannedOffers } from "./market/end-banned-offers";
import { MARKET_RULES } from "./market/rules";
import { menu } from "./menu";
import { GOODS_ROUTES } from "./protocol";

export const goods: Module<typeof MANIFEST> = {
  ...MANIFEST,
  pages: [
    { href: "/market/goods", menu: "market", title: "market.tabs.listings" },
    { href: "/market/goods/auctions", menu: "market", title: "market.tabs.auctions" },
    { href: "/market/goods/orders", menu: "market", title: "market.tabs.orders" },
    { href: "/market/goods/prices", menu: "market", title: "market.tabs.prices" },
    { href: "/vault/goods", menu: "vault" },
    { href: "/admin/goods", menu: "admin" },
  ],
  menu,
  files: [GOODS_FILE],
  routes: GOODS_ROUTES,
  describeAsset,
  assetLooks: ASSET_LOOKS,
  marketRules: MARKET_RULES,
  itemKeeper: ITEM_KEEPER,
  jobs: [{ doing: "ending the offers for banned goods", everyMs: 5000, run: endBannedOffers }],
  holds: [DOUBT_HOLD],
  onRollback: doubtDeposits,
  heldDeposits: { href: "/staff/goods", count: countCases },
  offWarning: warnOfHoldings,
  explainWaits,
};
