import type { ReactNode } from "react";
import type { AuctionView } from "@/components/auctions/auction-view";
import { LargeCard } from "@/components/cards/large-card";
import { RarityLabel } from "@/components/cards/rarity-label";
import { TiltCard } from "@/components/cards/tilt-card";
import { PriceFacts } from "@/components/market/price-facts";
import { itemPath } from "@/components/players/paths";
import { PlayerLink } from "@/components/players/player-link";
import { pageContext } from "@/components/shell/page-context";
import { Link } from "@/components/ui/link";
import { styled } from "@/components/ui/markup";
import { StyledText } from "@/components/ui/styled-text";
import { findCard } from "@/lib/content/catalog/catalog";

/** What is for sale, who sells it, and what it usually costs. */
export async function LotCard({ auction, details }: { auction: AuctionView; details: ReactNode }) {
  const { t, catalog } = await pageContext();
  const { item, amount, seller, guide, currency, isMissing } = auction;
  const card = findCard(catalog, item.asset);
  const collection = styled(catalog.groups.get(card?.group ?? "")?.name ?? "");
  return (
    <section className="leather lot-card">
      {card ? (
        <LargeCard {...item} number={card.number} collection={collection} />
      ) : (
        <TiltCard art={item.art} name="" holo={false} />
      )}
      <div className="grid w-full grid-cols-1 justify-items-start gap-1.5 text-sm md:justify-items-center">
        <h2 className="text-xl leading-none wrap-anywhere md:text-2xl">
          <Link href={itemPath(item.asset)} className="hover:underline">
            <StyledText text={item.name} />
          </Link>
          {amount > 1 && <span className="text-muted"> ×{amount}</span>}
        </h2>
        {!details && item.note && <p className="text-muted">{item.note}</p>}
        {item.rarity && <RarityLabel rarity={item.rarity} holo={item.holo} />}
        {isMissing && <span className="badge text-gold">{t("market.missing")}</span>}
        <span className="flex max-w-full flex-wrap items-center gap-x-2">
          <span className="text-muted">{t("market.seller")}</span> <PlayerLink player={seller} />
        </span>
        <div className="w-full">
          <PriceFacts guide={guide} currency={currency} />
        </div>
      </div>
      {details && <aside className="item-details">{details}</aside>}
    </section>
  );
}
