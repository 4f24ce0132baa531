import type { Catalog } from "@/lib/content/catalog/catalog";
import { holdsOf } from "@/lib/core/escrow/holds";
import { shownFunds } from "@/lib/core/escrow/shown-funds";
import { inGameContents, vaultContents, type Amounts } from "@/lib/core/ledger/queries";
import { holdKinds } from "@/lib/link/game-commands/hold-kinds";
import type { Asset } from "@/lib/platform/base/asset";
import type { Db } from "@/lib/platform/db/database";

/**
 * Where a player's things are, as staff may see it. The funds of a bid are its secret maximum. So
 * they are counted in the vault, and the bid's hold has no amount.
 */
export async function belongingsForStaff(db: Db, catalog: Catalog, player: string) {
  const [items, funds, holds, game] = await Promise.all([
    vaultContents(db, player),
    shownFunds(db, player),
    holdsOf(db, holdKinds(db), [player]),
    inGameContents(db, player),
  ]);
  const isShown = (asset: Asset) => asset !== "money" || catalog.settings.money.enabled;
  const shown = (amounts: Amounts): Amounts =>
    new Map([...amounts].filter(([asset, amount]) => amount > 0 && isShown(asset)));
  return {
    vault: shown(new Map([...items, ...funds])),
    holds: holds
      .filter(({ asset }) => isShown(asset))
      .map(({ kind, id, asset, amount }) => ({
        kind,
        id,
        asset,
        amount: kind === "bid" ? null : amount,
      })),
    game: shown(game),
  };
}

export type Belongings = Awaited<ReturnType<typeof belongingsForStaff>>;
