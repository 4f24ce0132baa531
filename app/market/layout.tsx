import type { ReactNode } from "react";
import { Wallet } from "@/components/cards/wallet";
import { ownGameOnly } from "@/components/plugin/own-game-only";
import { pageContext, vaultFor } from "@/components/shell/page-context";
import { Tabs } from "@/components/shell/tabs";
import { titled } from "@/components/shell/titled";
import { Link } from "@/components/ui/link";
import { Messages } from "@/components/ui/messages";
import { PageHeader } from "@/components/ui/page";
import { currentViewer } from "@/lib/core/auth/adapter/viewer";

export const generateMetadata = titled("market.title");

async function MarketLayout({ children }: { children: ReactNode }) {
  const player = (await currentViewer())?.player;
  const [{ t, catalog }, vault] = await Promise.all([pageContext(), vaultFor(player?.uuid)]);
  const pages = ["orders", "items", ...(player ? (["mine", "history"] as const) : [])] as const;
  return (
    <Messages only={["market"]}>
      <PageHeader title={t("market.title")}>
        {player && <Wallet catalog={catalog} vault={vault} />}
        {player && (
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
