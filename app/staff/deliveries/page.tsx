import { z } from "zod";
import { loadItemDetails } from "@/components/modules/item-details";
import { KeepFresh } from "@/components/servers/keep-fresh";
import { pageContext } from "@/components/shell/page-context";
import { Section } from "@/components/ui/page";
import { CursorPager } from "@/components/ui/pager";
import { lenientQuery, type SearchParams } from "@/components/ui/search-params";
import { idField } from "@/lib/contracts/protocol/fields";
import { staffOrNotFound } from "@/lib/core/auth/adapter/viewer";
import { undecidedDeliveries, undecidedDeposits } from "@/lib/core/deliveries/queries";
import { DeliveryCase, DepositCase } from "./cases";

const querySchema = z.object({ after: idField.optional(), depositsAfter: idField.optional() });

export default async function DeliveriesPage({ searchParams }: { searchParams: SearchParams }) {
  await staffOrNotFound("staff");
  const { db, now, t, loadViews } = await pageContext();
  const query = lenientQuery(querySchema, await searchParams);
  const [deliveries, deposits] = await Promise.all([
    undecidedDeliveries(db, now, query.after),
    undecidedDeposits(db, query.depositsAfter),
  ]);
  const assets = deliveries.rows.flatMap(({ asset }) => asset ?? []);
  const [details] = await Promise.all([loadItemDetails(assets), loadViews(assets)]);
  return (
    <>
      <KeepFresh />
      <Section title={t("deciding.deliveries")} lead={t("deciding.deliveriesHint")}>
        <ul className="rows">
          {deliveries.rows.length === 0 && (
            <li className="text-muted">{t("deciding.noDelivery")}</li>
          )}
          {deliveries.rows.map((delivery) => (
            <DeliveryCase
              key={delivery.id}
              delivery={delivery}
              details={delivery.asset && details?.[delivery.asset]}
            />
          ))}
        </ul>
        <CursorPager next={deliveries.next} />
      </Section>
      <Section title={t("deciding.deposits")} lead={t("deciding.depositsHint")}>
        <ul className="rows">
          {deposits.rows.length === 0 && <li className="text-muted">{t("deciding.noDeposit")}</li>}
          {deposits.rows.map((deposit) => (
            <DepositCase key={deposit.id} deposit={deposit} />
          ))}
        </ul>
        <CursorPager name="depositsAfter" next={deposits.next} />
      </Section>
    </>
  );
}
