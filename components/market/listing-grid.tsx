"use client";

import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import type { ItemDetails } from "@/components/cards/item-details";
import { itemName } from "@/components/cards/item-name";
import { useMarketEvent } from "@/components/shell/live-updates";
import { Link } from "@/components/ui/link";
import type { Personal } from "@/components/ui/personal";
import { deserialize, type Serialized } from "@/components/ui/serialized";
import { usePersonal } from "@/components/ui/use-personal";
import { shownName } from "@/lib/core/players/names";
import { BuyDialog } from "./buy-dialog";
import { useIsList } from "./layout-switch";
import type { Buyer, ListingView } from "./listing-view";
import { useFactWords } from "./price-facts";
import { Stall } from "./stall";
import { useRemainders } from "./use-remainders";
import { useSiteClock } from "./use-site-clock";

/**
 * Sold listings disappear at once. New listings appear only when the viewer presses a button, so
 * that the grid does not shift just as they click.
 */
export function ListingGrid({
  serializedListings,
  renderedAt,
  asList = false,
  hasSwitch,
  faces,
  viewer,
  announceNew,
  empty,
  ...props
}: {
  serializedListings: Serialized<ListingView[]>;
  renderedAt: number;
  asList?: boolean;
  /** Set if the page has a `LayoutSwitch`, which may then change `asList`. */
  hasSwitch?: boolean;
  /** "staff" is an account that has no character to buy with. */
  viewer: "visitor" | "staff" | "player";
  buyer: Personal<Buyer | null>;
  details?: ItemDetails;
  /** What each listing shows in place of its tile, by id. */
  faces?: Record<number, ReactNode>;
  announceNew?: boolean;
  ofModule?: boolean;
  empty: ReactNode;
}) {
  const t = useTranslations("market");
  const router = useRouter();
  const holo = useTranslations("common")("holo");
  const buyer = usePersonal(props.buyer);
  const listings = deserialize(serializedListings).map((listing) =>
    buyer?.withheld?.includes(listing.item.asset)
      ? { ...listing, guide: { median: listing.guide.median } }
      : listing,
  );
  const prefersList = useIsList(asList);
  const isList = hasSwitch ? prefersList : asList;
  const now = useSiteClock(renderedAt);
  const whatIsLeft = useRemainders();
  const [closed, setClosed] = useState<number[]>([]);
  const [opened, setOpened] = useState<number[]>([]);
  const [chosen, setChosen] = useState<ListingView | null>(null);
  useMarketEvent(
    props.ofModule ? "module-listing-opened" : "listing-opened",
    (id) => announceNew && setOpened((ids) => [...ids.slice(-98), id]),
  );
  useMarketEvent("listing-closed", (id) => {
    setOpened((ids) => (ids.includes(id) ? ids.filter((other) => other !== id) : ids));
    if (listings.some((listing) => listing.id === id)) setClosed((ids) => [...ids, id]);
  });

  const words = {
    ...useFactWords(),
    missing: t("missing"),
    each: t("each"),
    goodDeal: t("goodDeal"),
    inPart: t("soldInPart"),
  };
  const open = listings.filter(({ id }) => !closed.includes(id)).map(whatIsLeft);
  const unseen = opened.filter((id) => id > (listings[0]?.id ?? 0)).length;

  function actionFor(listing: ListingView) {
    if (viewer !== "player")
      return (
        <Link href={viewer === "staff" ? "/account" : "/login"} className="button">
          {t(viewer === "staff" ? "attachToBuy" : "signInToBuy")}
        </Link>
      );
    if (buyer?.uuid === listing.seller.uuid)
      return (
        <Link href="/market/mine" className="button text-muted">
          {t("yours")}
        </Link>
      );
    return (
      <button
        className="button"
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
          <button className="button border-accent shadow-xl" onClick={() => router.refresh()}>
            {t("fresh", { count: unseen })}
          </button>
        </div>
      )}
      {open.length === 0 && empty}
      <ul className={`stalls listings ${faces ? "as-faces" : isList ? "as-list" : "as-grid"}`}>
        {open.map((listing) => (
          <Stall
            key={listing.id}
            listing={listing}
            face={faces?.[listing.id]}
            isMissing={buyer?.missing.includes(listing.item.asset) === true}
            now={now}
            words={words}
          >
            {actionFor(listing)}
          </Stall>
        ))}
      </ul>
      {chosen && buyer && (
        <BuyDialog
          listing={chosen}
          details={props.details?.[chosen.item.asset]}
          msLeft={chosen.endsAt - now}
          funds={buyer.funds}
          onClose={() => setChosen(null)}
        />
      )}
    </div>
  );
}
