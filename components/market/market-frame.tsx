import type { ReactNode } from "react";
import { moduleLinks } from "@/components/shell/module-links";
import { pageContext } from "@/components/shell/page-context";
import { forPlayer } from "@/components/shell/per-answer";
import { Tabs } from "@/components/shell/tabs";
import { Link } from "@/components/ui/link";
import { Messages } from "@/components/ui/messages";
import { PageHeader } from "@/components/ui/page";
import { currentAudience } from "@/lib/core/auth/adapter/viewer";
import { fundsOf } from "./own-funds";
import { OwnPurse } from "./own-purse";

interface Props {
  /** Where "Sell" leads: the page on which a player picks what to sell. */
  sellPath?: string;
  children: ReactNode;
}

/** The heading and the tabs of the market's pages. */
export async function MarketFrame({ sellPath = "/market/items?mine=1", children }: Props) {
  const [{ t, catalog }, { isPlayer }] = await Promise.all([pageContext(), currentAudience()]);
  const funds = await forPlayer((player) => fundsOf(catalog, player));
  const tabTo = (page: "auctions" | "orders" | "prices" | "items" | "mine" | "history") =>
    [`/market/${page}`, t(`market.tabs.${page}`)] as const;
  return (
    <Messages only={["market"]}>
      <PageHeader title={t("market.title")}>
        {isPlayer && <OwnPurse funds={funds} />}
        {isPlayer && (
          <Link href={sellPath} className="button button-primary">
            {t("market.sell")}
          </Link>
        )}
      </PageHeader>
      <Tabs
        tabs={[
          ["/market", t("market.tabs.listings")],
          ...(["auctions", "orders", "prices", "items"] as const).map(tabTo),
          ...moduleLinks(t, "market"),
          ...(isPlayer ? [tabTo("mine"), tabTo("history")] : []),
        ]}
      />
      {children}
    </Messages>
  );
}
