import { listingRequest } from "@/lib/contracts/protocol/market";
import { setAside } from "@/lib/core/escrow/moves";
import { notify } from "@/lib/core/inbox/notify";
import { playerCommand, type PlayerTurn } from "@/lib/core/ledger/command";
import { requireNotWithheld } from "@/lib/core/module-api/withheld";
import { moduleKindOf } from "@/lib/platform/base/asset";
import { taxOn } from "@/lib/platform/base/price";
import { Refusal } from "@/lib/platform/base/refusal";
import { onlyRow } from "@/lib/platform/db/raw";
import { lockBook, lockOrders } from "./books";
import { planListing } from "./crossing";
import { settleFills } from "./fill-orders";
import { listingHours, prepareOffer, requireOfferable, type Terms } from "./offers";
import { requireRoomToSell } from "./selling-limit";
import { listings } from "./tables";
import { claimWishers } from "./wishlist";

function requireEvenPrice({ price, amount }: Terms): void {
  if (price % amount === 0) return;
  throw new Refusal(
    "invalid_price",
    `price must be a multiple of ${amount}, so that each copy of a divisible stack has a whole price.`,
  );
}

async function putOnShow(turn: PlayerTurn, id: number, terms: Terms): Promise<void> {
  const { player } = turn;
  await setAside(turn, "listing", { ...terms, player, detail: { listing: id } });
  const wishers = await claimWishers(turn, { ...terms, unitPrice: terms.price / terms.amount });
  const alerts = wishers.map((wisher) => ({
    ...terms,
    player: wisher,
    kind: "wish_listed" as const,
    other: player,
  }));
  const isOfModule = moduleKindOf(terms.asset) !== undefined;
  await notify(turn, alerts, isOfModule ? { newModuleListing: id } : { newListing: id });
}

export const listItem = playerCommand({
  name: "listing",
  input: listingRequest,
  async run(turn, { maxTax = Infinity, divisible = false, match, minReceived = 0, ...terms }) {
    const { tax_percent: taxPercent } = turn.catalog.settings.market;
    await requireOfferable(turn, terms);
    if (divisible) requireEvenPrice(terms);
    if (match) await lockBook(turn, terms);
    const book = match ? await lockOrders(turn, terms, terms.price / terms.amount) : [];
    const hours = await listingHours(turn.tx, turn.catalog, terms.asset);
    const row = await prepareOffer(turn, terms, hours);
    await requireNotWithheld(turn.tx, turn.player, terms.asset);
    const plan = planListing(book, { ...terms, divisible }, taxPercent);
    const { amount, price } = plan.rest;
    if (amount > 0) await requireRoomToSell(turn);
    const tax = taxOn(terms.price, taxPercent);
    if (tax > maxTax) throw new Refusal("terms_changed", `The tax on this listing is ${tax}.`);
    if (plan.received < minReceived)
      throw new Refusal("terms_changed", `This listing now brings ${plan.received} after tax.`);

    // A stack that sells out at once still gets a row, so that the answer always has an id.
    const outcome = amount > 0 ? plan.rest : { tax, state: "completed" as const };
    const { id } = onlyRow(
      await turn.tx
        .insert(listings)
        .values({ ...row, divisible, taxPercent, ...outcome })
        .returning({ id: listings.id }),
    );
    if (plan.fills.length > 0) await settleFills(turn, plan.fills);
    if (amount > 0) await putOnShow(turn, id, { ...terms, amount, price });
    return { id, ...(match && { matched: plan.atOnce, standing: amount }) };
  },
});
