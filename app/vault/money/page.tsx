import { ChevronLeft } from "lucide-react";
import { notFound } from "next/navigation";
import { z } from "zod";
import { Wallet } from "@/components/cards/wallet";
import { DeliveryRows } from "@/components/deliveries/delivery-rows";
import { MoneyForm } from "@/components/deliveries/money-form";
import { belongingsOf, pageContext } from "@/components/shell/page-context";
import { titled } from "@/components/shell/titled";
import { Link } from "@/components/ui/link";
import { Messages } from "@/components/ui/messages";
import { EmptyState, PageHeader, Section } from "@/components/ui/page";
import { CursorPager } from "@/components/ui/pager";
import { lenientQuery, type SearchParams } from "@/components/ui/search-params";
import { moneyLimits, openMoneyKinds } from "@/lib/content/catalog/economy-commands";
import { idField } from "@/lib/contracts/protocol/fields";
import { playerOrSignIn } from "@/lib/core/auth/adapter/viewer";
import { movedInADay } from "@/lib/core/deliveries/money";
import { deliveriesOf } from "@/lib/core/deliveries/queries";

const querySchema = z.object({ after: idField.optional() });

export const generateMetadata = titled("money.title");

export default async function MoneyPage({ searchParams }: { searchParams: SearchParams }) {
  const player = await playerOrSignIn();
  const { db, now, t, catalog } = await pageContext();
  if (!catalog.settings.money.enabled) notFound();
  const { after } = lenientQuery(querySchema, await searchParams);
  const { least, most, perDay } = moneyLimits(catalog);
  const [{ vault }, history, ways] = await Promise.all([
    belongingsOf(player.uuid),
    deliveriesOf(db, player.uuid, after, { onlyMoney: true }),
    Promise.all(
      openMoneyKinds(catalog).map(async (kind) => {
        const moved = await movedInADay(db, now, player.uuid, kind);
        return { kind, leftToday: perDay > 0 ? Math.max(0, perDay - moved) : null };
      }),
    ),
  ]);
  const isOpen = ways.length > 0;
  return (
    <Messages only={["moneyForm"]}>
      <div>
        <Link
          href="/vault"
          className="-ml-1 inline-flex items-center text-sm font-bold text-muted hover:text-ink"
        >
          <ChevronLeft size={18} /> {t("vault.title")}
        </Link>
        <PageHeader title={t("money.title")} lead={isOpen ? t("money.lead") : undefined}>
          <Wallet catalog={catalog} vault={vault} />
        </PageHeader>
      </div>
      <div className="flex flex-wrap items-start gap-6">
        {!isOpen && (
          <div className="panel grow basis-72">
            <EmptyState title={t("money.closed")} lead={t("money.closedHint")} />
          </div>
        )}
        {ways.map((way) => (
          <Section
            key={way.kind}
            title={t(`money.ways.${way.kind}.title`)}
            lead={t(`money.ways.${way.kind}.lead`)}
            className="grow basis-72"
          >
            <MoneyForm {...way} funds={vault.get("money") ?? 0} least={least} most={most} />
          </Section>
        ))}
        <Section
          title={t("money.history")}
          lead={isOpen ? t("money.historyHint") : undefined}
          className="grow basis-88"
        >
          <div role="log" aria-label={t("money.history")}>
            {history.rows.length === 0 ? (
              <p className="panel p-4 text-sm text-muted">{t("money.none")}</p>
            ) : (
              <DeliveryRows rows={history.rows} owner={player} />
            )}
          </div>
          <CursorPager next={history.next} />
        </Section>
      </div>
    </Messages>
  );
}
