import { PlayerLink, PlayerName } from "@/components/players/player-link";
import { CardStrip } from "@/components/profile/card-strip";
import { pageContext } from "@/components/shell/page-context";
import { titled } from "@/components/shell/titled";
import { StartTradeButton, StartTradeForm } from "@/components/trades/start-trade";
import { isOver, needsViewer, statusOf } from "@/components/trades/status";
import { TradeCounts } from "@/components/trades/trade-counts";
import { Link } from "@/components/ui/link";
import { Messages } from "@/components/ui/messages";
import { PageHeader, Section } from "@/components/ui/page";
import { playerOrSignIn } from "@/lib/core/auth/adapter/viewer";
import { shownName } from "@/lib/core/players/names";
import { tradesOf, type TradeView } from "@/lib/features/trades/queries";
import { fairestSwap, suggestPartners } from "@/lib/features/trades/suggest-partners";
import { naming } from "@/lib/platform/i18n/elision";

export const generateMetadata = titled("trades.title");

async function TradeList({ trades }: { trades: TradeView[] }) {
  const { t, catalog } = await pageContext();
  return (
    <ul className="grid gap-2">
      {trades.map((trade) => {
        const status = statusOf(trade);
        const needsMe = needsViewer(status);
        const sentence = t(`trades.status.${status}`, naming(shownName(trade.theirs.player)));
        return (
          <li key={trade.id}>
            <Link
              href={`/trades/${trade.id}`}
              className={`panel grid items-center gap-x-4 border-l-4 px-4 py-3 hover:bg-leather sm:grid-cols-[14rem_1fr_auto] ${needsMe ? "border-l-accent" : ""}`}
            >
              <PlayerName player={trade.theirs.player} />
              <span className={needsMe ? "font-bold text-accent" : ""}>
                {t("trades.besideName", { status, sentence })}
              </span>
              <span className="text-sm text-muted">
                <TradeCounts
                  give={trade.mine.items}
                  get={trade.theirs.items}
                  taxPercent={trade.taxPercent ?? 0}
                  isMoneyOn={catalog.settings.money.enabled}
                />
              </span>
            </Link>
          </li>
        );
      })}
    </ul>
  );
}

export default async function TradesPage() {
  const { uuid } = await playerOrSignIn();
  const { db, t, catalog } = await pageContext();
  const [trades, partners] = await Promise.all([
    tradesOf(db, uuid),
    suggestPartners(db, catalog, uuid),
  ]);
  const underWay = trades.filter((trade) => !isOver(statusOf(trade)));
  const past = trades.filter((trade) => isOver(statusOf(trade)));
  return (
    <Messages only={["trades"]}>
      <PageHeader title={t("trades.title")} lead={t("trades.lead")}>
        <StartTradeForm />
      </PageHeader>
      <Section title={t("trades.underWay")} lead={underWay.length === 0 && t("trades.none")}>
        <TradeList trades={underWay} />
      </Section>
      <Section
        title={t("trades.suggestions")}
        lead={t(partners.length > 0 ? "trades.suggestionsHint" : "trades.noSuggestions")}
      >
        <ul className="grid gap-3 sm:grid-cols-2 lg:grid-cols-3">
          {partners.map((partner) => (
            <li key={partner.player.uuid} className="panel grid gap-3 p-4">
              <PlayerLink player={partner.player} />
              <CardStrip title={t("trades.theyHave")} assets={partner.offers} />
              <CardStrip title={t("trades.theyLack")} assets={partner.wants} />
              <StartTradeButton
                request={{ partner: partner.player.uuid, ...fairestSwap(catalog, partner) }}
              >
                {t("trades.propose")}
              </StartTradeButton>
            </li>
          ))}
        </ul>
      </Section>
      {past.length > 0 && (
        <Section title={t("trades.past")}>
          <TradeList trades={past} />
        </Section>
      )}
    </Messages>
  );
}
