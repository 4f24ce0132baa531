import { ArrowLeftRight } from "lucide-react";
import { LockedInBids } from "@/components/auctions/locked-in-bids";
import { Wallet } from "@/components/cards/wallet";
import { OnItsWay } from "@/components/deliveries/on-its-way";
import { pageContext, vaultFor } from "@/components/shell/page-context";
import { titled } from "@/components/shell/titled";
import { Link } from "@/components/ui/link";
import { Messages } from "@/components/ui/messages";
import { PageHeader } from "@/components/ui/page";
import type { SearchParams } from "@/components/ui/search-params";
import { PackShelf } from "@/components/vault/pack-shelf";
import { VaultTabs } from "@/components/vault/vault-tabs";
import { findOpenable, inCatalogOrder } from "@/lib/content/catalog/catalog";
import { openMoneyKinds } from "@/lib/content/catalog/economy-commands";
import { playerOrSignIn } from "@/lib/core/auth/adapter/viewer";
import { VaultCards } from "./vault-cards";

export const generateMetadata = titled("vault.title");

export default async function VaultPage({ searchParams }: { searchParams: SearchParams }) {
  const player = await playerOrSignIn();
  const [{ t, catalog, view }, vault] = await Promise.all([pageContext(), vaultFor(player.uuid)]);
  const stacks = inCatalogOrder(catalog, vault).flatMap(([asset, amount]) => {
    const openable = findOpenable(catalog, asset);
    return openable ? [{ item: view(asset), amount, cards: openable.pool.size }] : [];
  });
  const noPacks = (
    <p className="p-4 text-center text-sm text-muted">
      <b className="block text-base text-ink">{t("vault.noPacks")}</b> {t("vault.noPacksHint")}
    </p>
  );
  return (
    <Messages only={["opening"]}>
      <PageHeader title={t("vault.title")}>
        <Wallet catalog={catalog} vault={vault} />
        {openMoneyKinds(catalog).length > 0 && (
          <Link href="/vault/money" className="button max-sm:w-10 max-sm:p-0">
            <ArrowLeftRight size={16} />
            <span className="max-sm:sr-only">{t("money.link")}</span>
          </Link>
        )}
      </PageHeader>
      <VaultTabs current="/vault" />
      <OnItsWay player={player.uuid} />
      <LockedInBids player={player.uuid} withLink />
      <section className="grid grid-cols-1 gap-3">
        <h2 className="font-sans text-lg font-extrabold max-sm:sr-only">{t("vault.packs")}</h2>
        <PackShelf stacks={stacks} empty={noPacks} />
      </section>
      <VaultCards player={player} searchParams={searchParams} />
    </Messages>
  );
}
