import type { HoldKind } from "@/lib/core/escrow/holds";
import { installedModules } from "@/lib/core/module-api/switches";
import { AUCTION_HOLDS } from "@/lib/features/market/auctions/holds";
import { MARKET_HOLDS } from "@/lib/features/market/holds";
import type { Db } from "@/lib/platform/db/database";
import { DELIVERY_HOLDS } from "./delivery-holds";

/** Every kind of escrow hold. A module that is off is included, since its holds stay open. */
export const holdKinds = (db: Db): HoldKind[] => [
  ...MARKET_HOLDS,
  ...AUCTION_HOLDS,
  ...DELIVERY_HOLDS,
  ...installedModules(db).flatMap(({ holds = [] }) => holds),
];
