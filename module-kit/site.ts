// What a module's rules, commands and queries may import. It runs on the site's server only.

// Declaring the module.
export type { Module, ModuleConcern, Switching } from "@/lib/core/module-api/module";
export { gameEvent } from "@/lib/core/module-api/game-events";
export { isModuleOn, requireModule } from "@/lib/core/module-api/switches";

// Commands: one transaction each, run once for each idempotency key.
export { adminCommandOf, playerCommandOf, staffCommandOf } from "@/lib/core/module-api/commands";
export { jobTurn, type PlayerCommand, type PlayerTurn, type Turn } from "@/lib/core/ledger/command";
export type { Caller } from "@/lib/platform/db/run-once";
export type { Context } from "@/lib/platform/db/context";
export { currentSite, type Site } from "@/lib/platform/site/site";
export { actorRef, requireAdmin, type Actor } from "@/lib/platform/base/actor";
export { actorName } from "@/lib/core/auth/actor-names";
export { requireServer } from "@/lib/core/deliveries/claim";
export { lockDealers, lockPlayers, requireNotFrozen } from "@/lib/core/players/lock-players";
export { spendAllowance } from "@/lib/platform/db/rate-limit";
export { teamCharacters } from "@/lib/core/auth/team-characters";
export type { Random } from "@/lib/platform/base/random";
export { latestBelievable } from "@/lib/platform/base/clock";
export { sha256 } from "@/lib/platform/base/tokens";

// Moving value. Lock the players first.
export { settle, settleOne } from "@/lib/core/progression/settle";
export { escrowOf, source, vaultOf, type Operation } from "@/lib/core/ledger/rules";
export { vaultContents } from "@/lib/core/ledger/queries";
export { readOwnLog } from "@/lib/admin/moderation/log";
export { sendMoney } from "@/lib/features/market/transfer-money";
export { openMoneyKinds } from "@/lib/content/catalog/economy-commands";
export { registerAssets } from "@/lib/core/ledger/register-assets";
export { release, setAside } from "@/lib/core/escrow/moves";
export type { HoldKind } from "@/lib/core/escrow/holds";
export { pluginInCharge, requireOwnGame, siteMode } from "@/lib/platform/db/site-mode";

// Daily tasks, on the engine of the card game's objectives.
export { serverDayAt } from "@/lib/core/progression/periods";
export { inDealtOrder } from "@/lib/core/progression/dealt-order";
export { addProgress } from "@/lib/core/progression/progress";
export { objectiveProgress } from "@/lib/core/progression/tables";
export { rollPercent, seededRandom } from "@/lib/platform/base/random";

// The market. Its commands and searches work on a module's tradable assets as they do on cards.
export type { AssetLook, AssetLooks, MarketRules } from "@/lib/core/module-api/asset-hooks";
export { describeAssets, inOneLine } from "@/lib/core/module-api/describe-assets";
export { listItem } from "@/lib/features/market/list-item";
export { requireRoomToSell } from "@/lib/features/market/selling-limit";
export { buyListing } from "@/lib/features/market/buy-listing";
export { placeOrder } from "@/lib/features/market/place-order";
export { fillOrders } from "@/lib/features/market/fill-orders";
export { cancelListing, cancelOrder } from "@/lib/features/market/close-offer";
export { startAuction } from "@/lib/features/market/auctions/start-auction";
export { placeBid } from "@/lib/features/market/auctions/place-bid";
export {
  browseListings,
  isListingCursor,
  type Listing,
  type ListingFilter,
} from "@/lib/features/market/listing-queries";
export { browseAuctions, type AuctionFilter } from "@/lib/features/market/auctions/browse-auctions";
export { isAuctionCursor } from "@/lib/features/market/auctions/auction-pages";
export {
  browseOrders,
  orderBook,
  type Order,
  type OrderFilter,
} from "@/lib/features/market/order-queries";
export { barredAmong } from "@/lib/core/module-api/tradable";
export { endBarredOffers } from "@/lib/features/market/end-barred-offers";
export { latelySold } from "@/lib/features/market/lately-sold";
export { orderOf, PRICES_PER_PAGE, priceTable } from "@/lib/features/market/price-table";
export { priceTableQuery, type PriceTableQuery } from "@/lib/contracts/protocol/price-table";
export { findListing, findOrder } from "@/lib/features/market/offers";
export { planFills } from "@/lib/features/market/rules";
export { listings } from "@/lib/features/market/tables";
export { loadPriceGuide } from "@/lib/features/market/price-guide";
export { LISTING_SORTS } from "@/lib/contracts/protocol/market";
export { AUCTION_SORTS } from "@/lib/contracts/protocol/auctions";

// Items that go to the game and come from it.
export { claimModuleItems } from "@/lib/core/deliveries/claim-module-items";
export { countStacksWaiting } from "@/lib/core/deliveries/store";
export { deliveries } from "@/lib/core/deliveries/tables";
export { dispatchItems } from "@/lib/link/game-commands/delivery-moves";
export { cancelDelivery, MAX_STACKS_WAITING } from "@/lib/link/game-commands/send-to-game";
export { registerPlayers } from "@/lib/core/players/register-players";
export { loadItemMark } from "@/lib/tcg-plugin/player-import/imported-items";
export { itemKeeper, whyItemsWait } from "@/lib/core/module-api/item-keeper";
export type { ItemKeeper, ItemObstacle } from "@/lib/core/module-api/item-keeper";
export type { Rollback } from "@/lib/core/module-api/module";

// What staff do. Each decision needs a right, and goes in the audit log.
export { requireRight } from "@/lib/core/auth/rights";
export { audit, auditChange } from "@/lib/core/audit/audit";
export { lockHolders, recallStack } from "@/lib/link/game-commands/recall-stack";

// Telling people.
export { announceInGame, announceOnSite } from "@/lib/core/announcements/post";
export { notify, type Notice } from "@/lib/core/inbox/notify";
export {
  refreshPlayerPages,
  refreshServerPages,
  refreshTopic,
} from "@/lib/core/module-api/signals";
export { translatorFor } from "@/lib/platform/i18n/translator";
export { formatSum } from "@/lib/platform/i18n/numbers";
export { naming } from "@/lib/platform/i18n/elision";
export { shownName } from "@/lib/core/players/names";

// The module's tables, and the core's tables that they may refer to.
export type { Db, Tx } from "@/lib/platform/db/database";
export { bytes, instant, serialId, wholeNumber } from "@/lib/platform/db/columns";
export { playerColumn, players } from "@/lib/core/players/tables";
export {
  findPlayer,
  playerColumns,
  requirePlayer,
  searchPlayers,
  shownNameColumn,
} from "@/lib/core/players/queries";
export {
  assetIdOf,
  assetIdsOf,
  assets,
  balances,
  entries,
  operations,
} from "@/lib/core/ledger/tables";
export { sales } from "@/lib/features/market/tables";
export { gameServers } from "@/lib/core/auth/tables";

// The live config.
export { liveCatalog, liveModuleFile, requireCurrentIds } from "@/lib/content/config/versions";
export { reversals } from "@/lib/admin/moderation/tables";
export { publishModuleFile } from "@/lib/admin/publishing/publish-module-file";

// Cards and items. Ask `mayKnowOf` before showing a card, which may be secret.
export {
  catalogAssets,
  currenciesOf,
  findCard,
  openables,
  requireAsset,
  unknownAsset,
  type Card,
  type Catalog,
} from "@/lib/content/catalog/catalog";
export { catalogIn } from "@/lib/content/catalog/game-language";
export { isEventOnly } from "@/lib/content/catalog/event-only";
export { chanceOfAny } from "@/lib/content/catalog/odds";
export { mayKnowOf, NO_HOLDINGS, type Holdings } from "@/lib/core/binder/rules";
export { idScopeOf } from "@/lib/content/catalog/tags";
export { resolveItem, type IdScope } from "@/lib/contracts/minecraft/ids/resolve-item";
export { VANILLA_ITEM_TAGS } from "@/lib/contracts/minecraft/ids/vanilla-tags";

// Game servers.
export { longPoll } from "@/lib/core/deliveries/long-poll";
export { requireWorkingKey } from "@/lib/core/auth/server-keys";
export { claimEvents } from "@/lib/link/game-commands/claim-events";
export { listServers } from "@/lib/link/servers/overview";
export { isInContact } from "@/lib/link/servers/contacts";
export { changeServer } from "@/lib/link/servers/manage";
export { logChange } from "@/lib/link/servers/log";
export { serverIdField } from "@/lib/link/servers/rules";

// The menu in the game. `coreButtons` lead to the core's screens, such as `listing` and `auction`.
export { menuSteps, type MenuStep, type ModuleMenu } from "@/lib/core/game-menu/module-menu";
export type { Listener, NoticeLine } from "@/lib/core/game-menu/module-menu";
export type { UntoldNotice } from "@/lib/core/inbox/untold";
export { buttonsFor } from "@/lib/core/game-menu/buttons";
export { handOver, type Screen, type Visit } from "@/lib/core/game-menu/visit";
export type { WordedItem } from "@/lib/core/game-menu/voice";
export {
  coreButtons,
  fundsLine,
  MAX_ROWS,
  onSite,
  toHome,
} from "@/lib/link/game-commands/menus/screen";
export { moduleButtons } from "@/lib/link/game-commands/menus/module-screens";
export { voiceIn } from "@/lib/link/game-commands/menus/module-items";
export { withPlainSpaces, type Voice } from "@/lib/core/game-menu/voice";
export { loadGamePreferences } from "@/lib/core/players/game-preferences";
export { auctionRows } from "@/lib/link/game-commands/menus/auctions";
export { priceWarning } from "@/lib/link/game-commands/menus/price-warning";
