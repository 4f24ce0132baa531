import { eq } from "drizzle-orm";
import { gamePreferencesRequest } from "@/lib/contracts/protocol/game-preferences";
import { privacyRequest, showcaseRequest } from "@/lib/contracts/protocol/progression";
import { holdingsOf } from "@/lib/core/binder/queries";
import { playerCommand } from "@/lib/core/ledger/command";
import { assetIdOf, assets } from "@/lib/core/ledger/tables";
import { changeGamePreferences } from "@/lib/core/players/game-preferences";
import { lockPlayers, updatePlayer } from "@/lib/core/players/lock-players";
import type { Asset } from "@/lib/platform/base/asset";
import { Refusal } from "@/lib/platform/base/refusal";
import type { Db } from "@/lib/platform/db/database";
import { showcases } from "./tables";

export async function showcaseOf(db: Db, player: string): Promise<Asset[]> {
  const rows = await db
    .select({ asset: assets.name })
    .from(showcases)
    .innerJoin(assets, eq(assets.id, showcases.assetId))
    .where(eq(showcases.player, player))
    .orderBy(showcases.position);
  return rows.map((row) => row.asset);
}

export const setShowcase = playerCommand({
  name: "showcase",
  input: showcaseRequest,
  async run({ tx, player }, { cards }) {
    await lockPlayers(tx, [player]);
    const holdings = await holdingsOf(tx, player);
    if (!cards.every((card) => holdings.has(card))) {
      throw new Refusal("not_discovered", "Only cards of the player's binder can be shown.");
    }
    await tx.delete(showcases).where(eq(showcases.player, player));
    if (cards.length > 0) {
      await tx
        .insert(showcases)
        .values(cards.map((card, position) => ({ player, position, assetId: assetIdOf(card) })));
    }
    return { cards };
  },
});

export const setPrivacy = playerCommand({
  name: "privacy",
  input: privacyRequest,
  async run({ tx, player }, privacy) {
    await lockPlayers(tx, [player]);
    await updatePlayer(tx, player, privacy);
    return privacy;
  },
});

export const setGamePreferences = playerCommand({
  name: "game-preferences",
  input: gamePreferencesRequest,
  run: ({ tx, player }, changes) => changeGamePreferences(tx, player, changes),
});
