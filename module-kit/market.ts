// The parts of the market's pages, for a module whose assets are tradable. They bring the market's
// scripts with them, which is why they are not in `pages.ts`.

// Frames. In a mirror, `ownGameOnly` replaces a layout's pages with a note.
export { MarketFrame } from "@/components/market/market-frame";
export { VaultTabs } from "@/components/vault/vault-tabs";
export { ownGameOnly } from "@/components/plugin/own-game-only";

// Lists of offers, from the rows of `browseListings`, `browseAuctions` and `browseOrders`.
export { Listings } from "@/components/market/listings";
export { AuctionGrid } from "@/components/auctions/auction-grid";
export { auctionViewer } from "@/components/auctions/describe-auctions";
export { OfferRow } from "@/components/market/offer-row";
export { PriceTable } from "@/components/market/price-table";
export { CurrencySwitch } from "@/components/market/currency-switch";
export { CursorPager, Pager } from "@/components/ui/pager";

// The forms that sell and order. They need `<Messages only={["market"]}>`, as in `MarketFrame`.
export { loadDealing } from "@/components/market/load-dealing";
export { SellButtons } from "@/components/market/sell-buttons";
export { FillForm } from "@/components/market/fill-form";
export { OrderForm } from "@/components/market/order-form";
export { QuantityForm } from "@/components/market/quantity-form";

// Items, sums and players.
export { ItemTile } from "@/components/cards/item-tile";
export { itemName } from "@/components/cards/item-name";
export { Amount } from "@/components/cards/amount";
export { auctionPath, itemPath } from "@/components/players/paths";
export { PlayerLink, withoutTitle } from "@/components/players/player-link";
export { Wallet } from "@/components/cards/wallet";

// Filters that live in the address, and the dialog of the item that the address names.
export { FilterForm } from "@/components/ui/filter-form";
export { priceBounds } from "@/components/market/price-bounds";
export { MoreFilters } from "@/components/ui/more-filters";
export { ScrollRow } from "@/components/ui/scroll-row";
export { QueryLink } from "@/components/ui/query-link";
export { withQuery } from "@/components/ui/query";
export { ChosenItem } from "@/components/vault/chosen-item";

// The tag of a message that marks something to type in the game.
export { command } from "@/components/deliveries/command";

// Deliveries. `cancelDelivery` is a server action.
export { cancel as cancelDelivery } from "@/components/deliveries/actions";
