import type { LoadDetails } from "@/components/cards/item-details";
import { itemName } from "@/components/cards/item-name";
import { StackChip } from "@/components/cards/stack-chip";
import { OfferRow } from "@/components/market/offer-row";
import { staffPath } from "@/components/players/paths";
import { PlayerLink, withoutTitle } from "@/components/players/player-link";
import { pageContext } from "@/components/shell/page-context";
import { DialogButton } from "@/components/ui/dialog";
import type { Listing } from "@/lib/features/market/listing-queries";
import { takeDown } from "./actions";
import { ReasonForm } from "./reason-form";

export async function ListingRows({
  rows,
  loadDetails,
  withSeller = true,
}: {
  rows: readonly Listing[];
  loadDetails: LoadDetails;
  withSeller?: boolean;
}) {
  const { t, view, loadViews } = await pageContext();
  const assets = rows.map(({ asset }) => asset);
  const [details] = await Promise.all([loadDetails(assets), loadViews(assets)]);
  const text = t("staff.takeDown");
  return (
    <ul className="rows">
      {rows.length === 0 && <li className="text-muted">{t("staff.noListings")}</li>}
      {rows.map((listing) => (
        <OfferRow
          key={listing.id}
          offer={listing}
          item={view(listing.asset)}
          note={
            withSeller && (
              <PlayerLink player={withoutTitle(listing.seller)} href={staffPath(listing.seller)} />
            )
          }
        >
          <DialogButton
            text={text}
            title={text}
            label={`${text} ${itemName(view(listing.asset), t("common.holo"), listing.amount)}`}
            className="button-danger"
          >
            <ReasonForm action={takeDown} input={{ id: listing.id }} submit={text}>
              <StackChip item={view(listing.asset)} amount={listing.amount} />
              {details?.[listing.asset]}
              <p className="text-sm text-muted">{t("staff.takeDownHint")}</p>
            </ReasonForm>
          </DialogButton>
        </OfferRow>
      ))}
    </ul>
  );
}
