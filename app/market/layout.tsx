import type { ReactNode } from "react";
import { fundsOf } from "@/components/market/own-funds";
import { OwnPurse } from "@/components/market/own-purse";
import { ownGameOnly } from "@/components/plugin/own-game-only";
import { pageContext } from "@/components/shell/page-context";
import { forPlayer } from "@/components/shell/per-answer";
import { Tabs } from "@/components/shell/tabs";
import { titled } from "@/components/shell/titled";
import { Link } from "@/components/ui/link";
import { Messages } from "@/components/ui/messages";
import { PageHeader } from "@/components/ui/page";
import { currentAudience } from "@/lib/core/auth/adapter/viewer";

export const generateMetadata = titled("market.title");

async function MarketLayout({ children }: { children: ReactNode }) {
  const [{ t, catalog }, { isPlayer }] = await Promise.all([pageContext(), currentAudience()]);
  const funds = await forPlayer((player) => fundsOf(catalog, player));
  const pages = [
    "auctions",
    "orders",
    "prices",
    "items",
    ...(isPlayer ? (["mine", "history"] as const) : []),
  ] as const;
  return (
    <Messages only={["market"]}>
      <PageHeader title={t("market.title")}>
        {isPlayer && <OwnPurse funds={funds} />}
        {isPlayer && (
          <Link href="/market/items?mine=1" className="button button-primary">
            {t("market.sell")}
          </Link>
        )}
      </PageHeader>
      <Tabs
        tabs={[
          ["/market", t("market.tabs.listings")],
          ...pages.map((page) => [`/market/${page}`, t(`market.tabs.${page}`)] as const),
        ]}
      />
      {children}
    </Messages>
  );
}

export default ownGameOnly("market", MarketLayout);
