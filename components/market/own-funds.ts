import { fundsIn } from "@/components/cards/wallet";
import { vaultFor } from "@/components/shell/page-context";
import type { Catalog } from "@/lib/content/catalog/catalog";
import type { Amounts } from "@/lib/core/ledger/queries";
import type { Player } from "@/lib/core/players/queries";

// React's `cache` does nothing while a cached page is being filled in. Each request has its own
// `Player` object, so this reads the vault once for each answer.
const vaults = new WeakMap<Player, Promise<Amounts>>();

export async function fundsOf(catalog: Catalog, player: Player) {
  const vault = vaults.get(player) ?? vaultFor(player.uuid);
  vaults.set(player, vault);
  return fundsIn(catalog, await vault);
}
