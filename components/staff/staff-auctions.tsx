import { z } from "zod";
import { AuctionRows } from "@/components/auctions/auction-rows";
import { auctionViewer } from "@/components/auctions/describe-auctions";
import type { LoadDetails } from "@/components/cards/item-details";
import { itemName } from "@/components/cards/item-name";
import { StackChip } from "@/components/cards/stack-chip";
import { staffPath } from "@/components/players/paths";
import { PlayerLink } from "@/components/players/player-link";
import { pageContext } from "@/components/shell/page-context";
import { takeAuctionDown } from "@/components/staff/actions";
import { ReasonForm } from "@/components/staff/reason-form";
import { DialogButton } from "@/components/ui/dialog";
import { Messages } from "@/components/ui/messages";
import { Section } from "@/components/ui/page";
import { CursorPager } from "@/components/ui/pager";
import { lenientQuery, type SearchParams } from "@/components/ui/search-params";
import { isAuctionCursor } from "@/lib/features/market/auctions/auction-pages";
import { browseAuctions, type AuctionFilter } from "@/lib/features/market/auctions/browse-auctions";

const limit = 10;

const querySchema = z.object({
  auctions: z
    .string()
    .refine((after) => isAuctionCursor(after, "ending"))
    .optional(),
});

interface Props {
  filter: AuctionFilter;
  loadDetails: LoadDetails;
  searchParams: SearchParams;
}

/** The open auctions, with those of frozen sellers. With none, it shows nothing. */
export async function StaffAuctions({ filter, loadDetails, searchParams }: Props) {
  const { db, now, t, catalog } = await pageContext();
  const { rows, next } = await browseAuctions(db, catalog, now, {
    ...filter,
    after: lenientQuery(querySchema, await searchParams).auctions,
    includeStopped: true,
    limit,
  });
  if (rows.length === 0) return null;
  const details = await loadDetails(rows.map(({ asset }) => asset));
  const text = t("staff.takeDown");
  const auctions = rows.map(await auctionViewer(rows)).map((auction) => {
    const { id, item, amount, seller } = auction;
    const label = t("auctionPages.takeDownOf", { item: itemName(item, t("common.holo"), amount) });
    const action = (
      <DialogButton text={text} title={text} label={label} className="button-danger">
        <ReasonForm action={takeAuctionDown} input={{ id }} submit={text}>
          <StackChip item={item} amount={amount} />
          {details?.[item.asset]}
          <p className="text-sm text-muted">{t("auctionPages.takeDownHint")}</p>
        </ReasonForm>
      </DialogButton>
    );
    return { ...auction, action, note: <PlayerLink player={seller} href={staffPath(seller)} /> };
  });
  return (
    <Section title={t("market.tabs.auctions")}>
      <Messages only={["auctions", "market"]}>
        <AuctionRows auctions={auctions} />
      </Messages>
      <CursorPager name="auctions" next={next} />
    </Section>
  );
}
