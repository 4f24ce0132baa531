import type { CardSource } from "@/components/cards/card-sources";
import { loadDealing } from "@/components/market/load-dealing";
import type { Dealing } from "@/components/market/offer-forms";
import { playerView, type PlayerView } from "@/components/players/player-link";
import { isMirror, pageContext, vaultFor } from "@/components/shell/page-context";
import type { Card, Openable } from "@/lib/content/catalog/catalog";
import { artAddress } from "@/lib/core/art/gallery";
import { censusOf } from "@/lib/core/binder/census";
import { sourcesOfCard } from "@/lib/core/binder/sources";
import { findPlayer } from "@/lib/core/players/queries";
import { isOpenToOthers, maySeeProfile } from "@/lib/core/players/visibility";
import type { Suggestion } from "@/lib/features/market/rules";
import { saleOf } from "@/lib/features/shop/rules";
import { cardAsset, CURRENCIES, type Asset, type Currency } from "@/lib/platform/base/asset";
import { currentSite } from "@/lib/platform/site/site";
import type { OpenBinder } from "./open-binder";

/** The plain or the holo edition of a card, as one viewer sees it in one binder. */
export interface Edition {
  asset: Asset;
  holo: boolean;
  /** The picture and the owner's copies are left out until the owner has found this edition. */
  art?: string;
  owned?: number;
  /** How many copies exist among all the players. */
  copies: number;
  firstFinder: PlayerView | "private" | null;
  /** False in a mirror, which has no market. */
  hasMarket: boolean;
  price: (Suggestion & { currency: Currency }) | null;
  sources: CardSource[];
  /** Set if this is the viewer's binder, and they are free to part with a copy. */
  dealing: Dealing | null;
  /** The owner's UUID, if the viewer can ask them for a copy in a trade. */
  askable: string | null;
}

type Page = Awaited<ReturnType<typeof pageContext>>;

export const sourceView = ({ view, catalog, now }: Page, openable: Openable): CardSource => ({
  item: view(openable.asset),
  sale: saleOf(catalog, openable.asset, now),
});

/** A price that players have paid or asked, in either currency, comes before the shop's. */
function priceIn({ markets }: Dealing): Edition["price"] {
  const prices = CURRENCIES.flatMap((currency) => {
    const suggestion = markets[currency]?.suggestion;
    return suggestion ? [{ ...suggestion, currency }] : [];
  });
  return prices.find(({ basis }) => basis !== "worth") ?? prices[0] ?? null;
}

async function finderView({ catalog, viewer }: OpenBinder, uuid: string | null) {
  const finder = uuid ? await findPlayer(currentSite().db, uuid) : undefined;
  if (!finder) return null;
  return maySeeProfile(catalog, viewer, finder) ? playerView(finder) : "private";
}

export async function describeEdition(
  binder: OpenBinder,
  card: Card,
  holo: boolean,
): Promise<Edition> {
  const { catalog, owner, viewer, isMine, look } = binder;
  const asset = cardAsset(card.id, holo);
  const owned = look.owner.get(asset);
  const [page, mirrors, census, dealing, vault] = await Promise.all([
    pageContext(),
    isMirror(),
    censusOf(currentSite(), asset),
    loadDealing(asset, viewer?.player?.uuid),
    vaultFor(owner.uuid),
  ]);
  const canMove =
    !mirrors && viewer?.player?.frozen === false && !owner.frozen && Boolean(vault.get(asset));
  return {
    asset,
    holo,
    ...(owned !== undefined && { owned, art: artAddress(catalog, asset) }),
    // A large site's census may be older than the owner's copies.
    copies: Math.max(census.copies, (mirrors ? owned : vault.get(asset)) ?? 0),
    firstFinder: await finderView(binder, census.firstFinder),
    hasMarket: !mirrors,
    price: mirrors ? null : priceIn(dealing),
    sources: sourcesOfCard(catalog, card, holo).map(({ openable, chance }) => ({
      ...sourceView(page, openable),
      chance,
    })),
    dealing: canMove && isMine ? dealing : null,
    askable: canMove && !isMine && isOpenToOthers(owner) ? owner.uuid : null,
  };
}
