import { and, eq, gt, inArray, sql } from "drizzle-orm";
import type { Catalog } from "@/lib/content/catalog/catalog";
import { economyCommands } from "@/lib/content/catalog/economy-commands";
import { commandFor } from "@/lib/contracts/minecraft/command-template";
import type { ClaimedDelivery } from "@/lib/contracts/protocol/deliveries";
import { MONEY_KINDS, type MoneyKind } from "@/lib/contracts/protocol/money";
import { addMs, DAY_MS } from "@/lib/platform/base/time";
import type { Db } from "@/lib/platform/db/database";
import { deliveries } from "./tables";

const { player, kind, state, amount, createdAt } = deliveries;

/**
 * Builds the economy commands of a top-up or a cash-out. They come from the live config, so that
 * correcting a template also corrects the deliveries that are already waiting.
 */
export function moneyOrderOf(
  catalog: Catalog,
  way: MoneyKind,
  cents: number,
  whose: ClaimedDelivery["player"],
): Pick<ClaimedDelivery, "text" | "template" | "money"> {
  const { command, balance, confirmation } = economyCommands(catalog, way, cents);
  return {
    text: commandFor(command, whose),
    template: command,
    money: { amount: cents, balance: commandFor(balance, whose), confirmation },
  };
}

export const countOpenPayments = (db: Db, uuid: string): Promise<number> =>
  db.$count(
    deliveries,
    and(
      eq(player, uuid),
      inArray(kind, MONEY_KINDS),
      inArray(state, ["pending", "claimed", "uncertain"]),
    ),
  );

/**
 * The cents of a player's top-ups, or cash-outs, requested in the last 24 hours. Failed and
 * cancelled ones do not count.
 */
export async function movedInADay(db: Db, now: Date, uuid: string, way: MoneyKind) {
  const [row] = await db
    .select({ cents: sql`coalesce(sum(${amount}), 0)`.mapWith(Number) })
    .from(deliveries)
    .where(
      and(
        eq(player, uuid),
        eq(kind, way),
        inArray(state, ["pending", "claimed", "uncertain", "done"]),
        gt(createdAt, addMs(now, -DAY_MS)),
      ),
    );
  return row?.cents ?? 0;
}
