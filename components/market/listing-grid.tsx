"use client";

import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { Amount } from "@/components/cards/amount";
import { itemName } from "@/components/cards/item-name";
import { CornerBadge, ItemTile } from "@/components/cards/item-tile";
import { itemPath } from "@/components/players/paths";
import { PlayerLink } from "@/components/players/player-link";
import { useMarketEvent } from "@/components/shell/live-updates";
import { Link } from "@/components/ui/link";
import type { Personal } from "@/components/ui/personal";
import { deserialize, type Serialized } from "@/components/ui/serialized";
import { usePersonal } from "@/components/ui/use-personal";
import { shownName } from "@/lib/core/players/names";
import { BuyDialog } from "./buy-dialog";
import type { Buyer, ListingView } from "./listing-view";
import { useSiteClock } from "./use-site-clock";

interface StallProps {
  listing: ListingView;
  isMissing: boolean;
  labels: { missing: string; each: string };
  children: ReactNode;
}

function Stall({ listing, isMissing, labels, children }: StallProps) {
  const { item, amount, price, currency } = listing;
  return (
    <li>
      <Link href={itemPath(item.asset)}>
        <ItemTile item={item} count={amount > 1 ? amount : undefined}>
          {isMissing && <CornerBadge>{labels.missing}</CornerBadge>}
        </ItemTile>
      </Link>
      <PlayerLink player={listing.seller} />
      <span className="price">
        <Amount currency={currency} value={price} />
        {amount > 1 && (
          <span className="text-xs text-muted *:font-normal">
            <Amount currency={currency} value={price / amount} bare /> {labels.each}
          </span>
        )}
      </span>
      {children}
    </li>
  );
}

/**
 * Sold listings disappear at once. New listings appear only when the viewer presses a button, so
 * that the grid does not shift just as they click.
 */
export function ListingGrid({
  serializedListings,
  renderedAt,
  viewer,
  announceNew,
  empty,
  ...props
}: {
  serializedListings: Serialized<ListingView[]>;
  renderedAt: number;
  /** "staff" is an account that has no character to buy with. */
  viewer: "visitor" | "staff" | "player";
  buyer: Personal<Buyer | null>;
  announceNew?: boolean;
  empty: ReactNode;
}) {
  const t = useTranslations("market");
  const router = useRouter();
  const holo = useTranslations("common")("holo");
  const listings = deserialize(serializedListings);
  const buyer = usePersonal(props.buyer);
  const now = useSiteClock(renderedAt);
  const [closed, setClosed] = useState<number[]>([]);
  const [opened, setOpened] = useState<number[]>([]);
  const [chosen, setChosen] = useState<ListingView | null>(null);
  useMarketEvent(
    "listing-opened",
    (id) => announceNew && setOpened((ids) => [...ids.slice(-98), id]),
  );
  useMarketEvent("listing-closed", (id) => {
    setOpened((ids) => (ids.includes(id) ? ids.filter((other) => other !== id) : ids));
    if (listings.some((listing) => listing.id === id)) setClosed((ids) => [...ids, id]);
  });

  const labels = { missing: t("missing"), each: t("each") };
  const open = listings.filter(({ id }) => !closed.includes(id));
  const unseen = opened.filter((id) => id > (listings[0]?.id ?? 0)).length;

  function actionFor(listing: ListingView) {
    if (viewer !== "player")
      return (
        <Link href={viewer === "staff" ? "/account" : "/login"} className="button w-full">
          {t(viewer === "staff" ? "attachToBuy" : "signInToBuy")}
        </Link>
      );
    if (buyer?.uuid === listing.seller.uuid)
      return (
        <Link href="/market/mine" className="button w-full text-muted">
          {t("yours")}
        </Link>
      );
    return (
      <button
        className="button button-primary w-full"
        aria-label={t("buyFrom", {
          item: itemName(listing.item, holo, listing.amount),
          name: shownName(listing.seller),
        })}
        onClick={() => setChosen(listing)}
      >
        {t("buy")}
      </button>
    );
  }

  return (
    <div>
      {announceNew && unseen > 0 && (
        <div className="sticky top-2 z-20 flex h-0 -translate-y-5 items-start justify-center">
          <button className="button border-gold shadow-xl" onClick={() => router.refresh()}>
            {t("fresh", { count: unseen })}
          </button>
        </div>
      )}
      {open.length === 0 && empty}
      <ul className="stalls listings">
        {open.map((listing) => (
          <Stall
            key={listing.id}
            listing={listing}
            isMissing={buyer?.missing.includes(listing.item.asset) === true}
            labels={labels}
          >
            {actionFor(listing)}
          </Stall>
        ))}
      </ul>
      {chosen && buyer && (
        <BuyDialog
          listing={chosen}
          msLeft={chosen.endsAt - now}
          funds={buyer.funds}
          onClose={() => setChosen(null)}
        />
      )}
    </div>
  );
}
