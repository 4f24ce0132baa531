import type { PlayerAnswer } from "@/lib/contracts/protocol/players";
import { holdingsOf } from "@/lib/core/binder/queries";
import { vaultContents } from "@/lib/core/ledger/queries";
import { requirePlayer } from "@/lib/core/players/queries";
import { cardAsset, splitCard } from "@/lib/platform/base/asset";
import type { Db } from "@/lib/platform/db/database";

export async function describePlayer(db: Db, uuid: string): Promise<PlayerAnswer> {
  const [{ name }, vault, holdings] = await db.transaction(
    (tx) => Promise.all([requirePlayer(tx, uuid), vaultContents(tx, uuid), holdingsOf(tx, uuid)]),
    { isolationLevel: "repeatable read", accessMode: "read only" },
  );
  const binder = [...holdings].flatMap(([asset, owned]) => {
    const card = splitCard(asset);
    if (!card || card.holo) return [];
    return [
      [card.cardId, { owned, holo: holdings.get(cardAsset(card.cardId, true)) ?? 0 }] as const,
    ];
  });
  return { uuid, name, vault: Object.fromEntries(vault), binder: Object.fromEntries(binder) };
}
