import { sql } from "drizzle-orm";
import { STACK_KINDS } from "@/lib/core/deliveries/kinds";
import { lockDelivery } from "@/lib/core/deliveries/store";
import type { HoldKind } from "@/lib/core/escrow/holds";
import type { Turn } from "@/lib/core/ledger/command";
import { assetIdOf } from "@/lib/core/ledger/tables";
import { abandonDelivery } from "./delivery-moves";

const isUnderWay = sql`state in ('pending', 'claimed', 'uncertain')`;

/** A delivery that a server has claimed may already be in the game, so it cannot be recalled. */
const isRecallable = sql`state = 'pending'`;

async function recall(turn: Turn, id: string): Promise<void> {
  const delivery = await lockDelivery(turn, id);
  if (delivery) await abandonDelivery(turn, delivery, { state: "cancelled", reason: "recalled" });
}

/** Items and money that are on their way to the game wait in escrow until they arrive. */
export const DELIVERY_HOLDS: HoldKind[] = [
  {
    name: "delivery",
    open: sql`
      select id, player, asset_id, amount, ${isRecallable} from deliveries
      where kind in ${STACK_KINDS} and ${isUnderWay} and not has_left
        and not exists (select from withdrawals where withdrawals.id = deliveries.id)`,
    recall,
  },
  {
    name: "cash_out",
    open: sql`
      select id, player, ${assetIdOf("money")}, amount, ${isRecallable} from deliveries
      where kind = 'cash_out' and ${isUnderWay}`,
    recall,
  },
];
