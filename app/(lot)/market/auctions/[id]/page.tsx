import { notFound } from "next/navigation";
import { AuctionRoom } from "@/components/auctions/auction-room";
import { auctionViewer } from "@/components/auctions/describe-auctions";
import { maskedViewer } from "@/components/market/masked-view";
import { loadDetailsOf } from "@/components/modules/item-details";
import { belongingsOf, pageContext } from "@/components/shell/page-context";
import { EmptyState } from "@/components/ui/page";
import { vaultPathOf } from "@/components/vault/vault-path";
import { currenciesOf, findCard } from "@/lib/content/catalog/catalog";
import { idField } from "@/lib/contracts/protocol/fields";
import { visitorOrSignIn } from "@/lib/core/auth/adapter/viewer";
import { mayKnowCard } from "@/lib/core/players/visibility";
import { findAuction, ownMaxOn } from "@/lib/features/market/auctions/find-auction";
import { inLargestUnit } from "@/lib/features/market/auctions/suggestions";
import { LotCard } from "./lot-card";

export default async function AuctionPage({ params }: { params: Promise<{ id: string }> }) {
  const viewer = await visitorOrSignIn();
  const player = viewer?.player?.uuid;
  const id = idField.safeParse((await params).id).data ?? notFound();
  const { db, now, t, format, catalog } = await pageContext();
  const [found, { vault, holdings }] = await Promise.all([
    findAuction(db, now, id),
    belongingsOf(player),
  ]);
  if (!found) notFound();
  // Read after the auction, so that a lead is never shown with the maximum of an earlier bid.
  const ownMax = player ? await ownMaxOn(db, id, player) : null;
  const auction = (await auctionViewer([found]))(found);
  const { asset, currency, state, seller, taxPercent, extendSeconds } = found;

  // As with a listing, a card that the viewer has not found is on show only while it is on sale.
  // Those who took part, and staff, still see it afterwards.
  const isOnShow =
    (state === "open" && !seller.frozen) || auction.takesPart || Boolean(viewer?.account);
  const card = findCard(catalog, asset);
  if (!isOnShow && card && !mayKnowCard(holdings, card)) notFound();
  if (!isOnShow) {
    const { view, hidesRarity } = await maskedViewer();
    auction.item = view(asset);
    if (hidesRarity(asset)) auction.guide = { median: auction.guide.median };
  }
  if (!currenciesOf(catalog).includes(currency))
    return (
      <EmptyState title={t("auctionPages.unavailable")} lead={t("auctionPages.currencyOff")} />
    );

  const details = await loadDetailsOf(asset);
  const { unit, count } = inLargestUnit(extendSeconds);
  const time = format.number(count, { style: "unit", unit, unitDisplay: "long" });
  return (
    <div className="grid grid-cols-1 items-start gap-3 md:grid-cols-[21rem_minmax(0,1fr)] md:gap-5">
      <LotCard auction={auction} details={details} />
      <AuctionRoom
        key={id}
        viewer={player ? "player" : viewer ? "staff" : "visitor"}
        funds={player ? (vault.get(currency) ?? 0) : undefined}
        isPaused={seller.frozen}
        ending={extendSeconds > 0 ? t("auctionPages.extension", { time }) : null}
        vaultPath={vaultPathOf(asset)}
        {...{ auction, details, ownMax, taxPercent }}
      />
    </div>
  );
}
