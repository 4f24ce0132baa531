"use server";

import { itemViewer } from "@/components/cards/item-view";
import type { Opening } from "@/components/opening/opening";
import { cardPath } from "@/components/players/paths";
import { runAsPlayer } from "@/components/shell/run-command";
import { liveCatalog } from "@/lib/content/config/versions";
import { openPacks } from "@/lib/features/packs/open-packs";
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
      answer: { cards: pulls },
      player,
    } = await runAsPlayer(openPacks, idempotencyKey, input);
    const catalog = await liveCatalog(currentSite().db);
    const view = await itemViewer(catalog);
    const cards = [...groupBy(pulls, ({ id, holo }) => cardAsset(id, holo))].map(
      ([asset, [{ id, holo }]]) => {
        const card = catalog.cards.get(id);
        return {
          rarity: "COMMON" as const,
          ...view(asset),
          href: card ? cardPath(player, card, holo) : "/binder",
        };
      },
    );
    return {
      wrapper: view(input.asset),
      cards,
      pulls: pulls.map(({ id, holo, new: isNewCard, newHolo = false }) => ({
        card: cards.findIndex(({ asset }) => asset === cardAsset(id, holo)),
        isNew: isNewCard || newHolo,
      })),
    };
  });
}
