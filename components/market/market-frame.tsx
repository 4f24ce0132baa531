import type { ReactNode } from "react";
import { pageContext } from "@/components/shell/page-context";
import { forPlayer } from "@/components/shell/per-answer";
import { Tabs } from "@/components/shell/tabs";
import { Link } from "@/components/ui/link";
import { Messages } from "@/components/ui/messages";
import { PageHeader } from "@/components/ui/page";
import { currentAudience } from "@/lib/core/auth/adapter/viewer";
import type { Asset } from "@/lib/platform/base/asset";
import { ByMarket } from "./by-market";
import { marketSections, type MarketSection } from "./market-sections";
import { fundsOf } from "./own-funds";
import { OwnPurse } from "./own-purse";

const OWN_PAGES = [
  { href: "/market/mine", title: "market.tabs.mine" },
  { href: "/market/history", title: "market.tabs.history" },
] as const;

interface Props {
  /** On the page of an auction, what it sells. */
  lot?: Asset | undefined;
  children: ReactNode;
}

/** The heading and the tabs of the market's pages. A switch leads to each module's market. */
export async function MarketFrame({ lot, children }: Props) {
  const [{ db, t, catalog }, { isPlayer }] = await Promise.all([pageContext(), currentAudience()]);
  const funds = await forPlayer((player) => fundsOf(catalog, player));
  const sections = marketSections(db, lot);
  const bySection = (render: (section: MarketSection) => ReactNode) => (
    <ByMarket paths={sections.map(({ paths }) => paths)} choices={sections.map(render)} />
  );
  const sellButton = ({ name, sellPath }: MarketSection) =>
    sellPath && (
      <Link key={name} href={sellPath} className="button button-primary">
        {t("market.sell")}
      </Link>
    );
  const marketSwitch = (current: MarketSection) => (
    <nav key={current.name} aria-label={t("market.markets")} className="segmented market-switch">
      {sections.map(({ name, pages }) => (
        <Link
          key={name}
          href={pages[0]?.href ?? ""}
          aria-current={name === current.name || undefined}
        >
          {t(name)}
        </Link>
      ))}
    </nav>
  );
  const tabs = ({ name, pages }: MarketSection) => (
    <Tabs
      key={name}
      current={lot && pages.find(({ href }) => href.endsWith("/auctions"))?.href}
      tabs={[...pages, ...(isPlayer ? OWN_PAGES : [])].map(({ href, title }) => [
        href,
        t(title ?? name),
      ])}
    />
  );
  return (
    <Messages only={["market"]}>
      <PageHeader title={t("market.title")} beside={sections.length > 1 && bySection(marketSwitch)}>
        {isPlayer && <OwnPurse funds={funds} />}
        {isPlayer && bySection(sellButton)}
      </PageHeader>
      {bySection(tabs)}
      {children}
    </Messages>
  );
}
