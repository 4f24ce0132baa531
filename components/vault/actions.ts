"use server";

import { itemViewer } from "@/components/cards/item-view";
import type { Opening } from "@/components/opening/opening";
import { pulledCard } from "@/components/opening/pulled-card";
import { pullPath } from "@/components/players/paths";
import { pageCatalog } from "@/components/shell/page-context";
import { runAsPlayer } from "@/components/shell/run-command";
import { openPacks } from "@/lib/features/packs/open-packs";
import { isShareable, pullCode } from "@/lib/features/packs/pulls";
import { cardAsset, type Asset } from "@/lib/platform/base/asset";
import { attempt } from "@/lib/platform/base/attempt";
import { groupBy } from "@/lib/platform/base/lists";
import { currentSite } from "@/lib/platform/site/site";

export async function openFromVault(
  idempotencyKey: string,
  input: { asset: Asset; count: number },
) {
  return attempt(async (): Promise<Opening> => {
    const {
      answer: { operation, cards },
      player,
    } = await runAsPlayer(openPacks, idempotencyKey, input);
    const { secrets, siteUrl } = currentSite();
    const catalog = await pageCatalog();
    const { view } = await itemViewer(catalog);
    const draws = [...groupBy(cards, ({ id, holo }) => cardAsset(id, holo))].map(
      ([asset, copies]) => ({
        card: pulledCard(catalog, player, view(asset)),
        count: copies.length,
        isNew: copies.some((copy) => copy.new || copy.newHolo),
      }),
    );
    const mayShare = isShareable(
      catalog,
      player,
      draws.map(({ card }) => card),
    );
    const code = mayShare && operation && pullCode(secrets.art, operation, player.uuid);
    const address = code ? siteUrl + pullPath(code) : null;
    return { id: idempotencyKey, wrapper: view(input.asset), draws, address };
  });
}
