import { listingRequest } from "@/lib/contracts/protocol/market";
import { setAside } from "@/lib/core/escrow/moves";
import { notify } from "@/lib/core/inbox/notify";
import { playerCommand } from "@/lib/core/ledger/command";
import { taxOn } from "@/lib/platform/base/price";
import { Refusal } from "@/lib/platform/base/refusal";
import { onlyRow } from "@/lib/platform/db/raw";
import { prepareOffer } from "./offers";
import { requireRoomToSell } from "./selling-limit";
import { listings } from "./tables";
import { claimWishers } from "./wishlist";

export const listItem = playerCommand({
  name: "listing",
  input: listingRequest,
  async run(turn, { maxTax = Infinity, ...terms }) {
    const { tx, player } = turn;
    const { tax_percent } = turn.catalog.settings.market;
    const { row } = await prepareOffer(turn, listings, terms);
    await requireRoomToSell(turn);
    const tax = taxOn(terms.price, tax_percent);
    if (tax > maxTax) throw new Refusal("terms_changed", `The tax on this listing is ${tax}.`);
    const { id } = onlyRow(
      await tx
        .insert(listings)
        .values({ ...row, tax })
        .returning({ id: listings.id }),
    );
    await setAside(turn, "listing", { ...terms, player, detail: { listing: id } });

    const wishers = await claimWishers(turn, terms.asset);
    const alerts = wishers.map((wisher) => ({
      ...terms,
      player: wisher,
      kind: "wish_listed" as const,
      other: player,
    }));
    await notify(turn, alerts, { newListing: id });
    return { id };
  },
});
