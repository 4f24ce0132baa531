import { sql } from "drizzle-orm";
import type { HoldKind } from "@/lib/core/escrow/holds";
import { returnListing, returnOrder } from "./close-offer";

/** An open listing holds the items on sale. An open order holds the funds for its unfilled part. */
export const MARKET_HOLDS: HoldKind[] = [
  {
    name: "listing",
    open: sql`select id, player, asset_id, amount, true from listings where state = 'open'`,
    recall: (turn, id) => returnListing(turn, Number(id), "recalled"),
  },
  {
    name: "order",
    open: sql`
      select orders.id, player, assets.id, (amount - filled) * price, true
      from orders join assets on assets.name = currency where state = 'open'`,
    recall: (turn, id) => returnOrder(turn, Number(id), "recalled"),
  },
];
