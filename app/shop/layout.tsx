import type { ReactNode } from "react";
import { Wallet } from "@/components/cards/wallet";
import { ownGameOnly } from "@/components/plugin/own-game-only";
import { pageContext, vaultFor } from "@/components/shell/page-context";
import { Tabs } from "@/components/shell/tabs";
import { titled } from "@/components/shell/titled";
import { Messages } from "@/components/ui/messages";
import { PageHeader } from "@/components/ui/page";
import { playerOrSignIn } from "@/lib/core/auth/adapter/viewer";

export const generateMetadata = titled("shop.title");

async function ShopLayout({ children }: { children: ReactNode }) {
  const { uuid } = await playerOrSignIn();
  const [{ t, catalog }, vault] = await Promise.all([pageContext(), vaultFor(uuid)]);
  return (
    <Messages only={["shop", "market", "recycle"]}>
      <PageHeader title={t("shop.title")}>
        <Wallet catalog={catalog} vault={vault} />
      </PageHeader>
      <Tabs
        tabs={[
          ["/shop", t("shop.tabs.packs")],
          ["/shop/cards", t("shop.tabs.cards")],
          ["/shop/sets", t("shop.tabs.sets")],
          ["/shop/recycling", t("shop.tabs.recycle")],
        ]}
      />
      {children}
    </Messages>
  );
}

export default ownGameOnly("shop", ShopLayout);
