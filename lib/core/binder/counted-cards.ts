import { perCatalog } from "@/lib/content/catalog/catalog";
import { cardAsset, type Asset } from "@/lib/platform/base/asset";

/**
 * The cards that count towards each leaderboard, and towards the matching figure on a profile.
 * Secret cards never count.
 */
export const countedCards = perCatalog(
  (catalog): Record<"cards" | "legendaries" | "holos", Asset[]> => {
    const cards = [...catalog.cards.values()].filter((card) => !card.secret);
    return {
      cards: cards.map(({ id }) => cardAsset(id, false)),
      legendaries: cards
        .filter(({ rarity }) => rarity === "LEGENDARY")
        .map(({ id }) => cardAsset(id, false)),
      holos: cards.map(({ id }) => cardAsset(id, true)),
    };
  },
);
