import {
  findOpenable,
  requireAsset,
  type Catalog,
  type Openable,
} from "@/lib/content/catalog/catalog";
import { canBeDrawn } from "@/lib/content/catalog/pool";
import { openingRequest, type OpeningAnswer } from "@/lib/contracts/protocol/players";
import { playerCommand } from "@/lib/core/ledger/command";
import { source, vaultOf, type Move } from "@/lib/core/ledger/rules";
import { activeModules } from "@/lib/core/module-api/switches";
import { publishRarePulls } from "@/lib/core/news/publish-news";
import { lockDealers } from "@/lib/core/players/lock-players";
import { settleOne } from "@/lib/core/progression/settle";
import { cardAsset, type Asset } from "@/lib/platform/base/asset";
import { Refusal } from "@/lib/platform/base/refusal";
import { drawCards } from "./draw";

function requireOpenable(catalog: Catalog, asset: Asset): Openable {
  requireAsset(catalog, asset);
  const openable = findOpenable(catalog, asset);
  if (!openable) throw new Refusal("not_openable", "Only a pack or a booster can be opened.");
  if (!canBeDrawn(openable.pool)) throw new Refusal("not_openable", "This pack has no card yet.");
  return openable;
}

/** Spends packs or boosters and puts their cards in the vault. */
export const openPacks = playerCommand({
  name: "opening",
  input: openingRequest,
  async run(turn, { asset, count }, { db }): Promise<OpeningAnswer> {
    const { catalog, actor, player } = turn;
    const { pool } = requireOpenable(catalog, asset);
    await lockDealers(turn.tx, player);
    const pulls = Array.from({ length: count }, () =>
      drawCards(pool, catalog.settings.holo.chance, turn.random),
    ).flat();
    const moves: Move[] = [
      { from: vaultOf(player), to: source("openings"), asset, amount: count },
      ...pulls.map(({ card, holo }) => {
        const gained = cardAsset(card.id, holo);
        return { from: source("openings"), to: vaultOf(player), asset: gained, amount: 1 };
      }),
    ];
    const opening = { kind: "opening", actor, player, moves } as const;
    const { operation, discoveries } = await settleOne(turn, opening);

    await publishRarePulls(turn, pulls);
    const cardIds = pulls.map(({ card }) => card.id);
    for (const { onPulls } of activeModules(db)) await onPulls?.(turn, cardIds);

    // `delete` is true only once for each asset, so only the first copy of a new card is flagged.
    const unseen = new Set(discoveries.map((discovery) => discovery.asset));
    const cards = pulls.map(({ card: { id }, holo }) => ({
      id,
      holo,
      new: unseen.delete(cardAsset(id, false)),
      ...(holo && { newHolo: unseen.delete(cardAsset(id, true)) }),
    }));
    return { operation, cards };
  },
});
