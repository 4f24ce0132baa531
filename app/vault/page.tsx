import { getTranslations } from "next-intl/server";
import { ItemTile } from "@/components/cards/item-tile";
import { itemViewer } from "@/components/cards/item-view";
import { Wallet } from "@/components/cards/wallet";
import { OnItsWay } from "@/components/deliveries/on-its-way";
import { cardPath } from "@/components/players/paths";
import { Celebration } from "@/components/progression/celebration";
import { searchShelf } from "@/components/shelf/search-shelf";
import { titled } from "@/components/shell/titled";
import { Link } from "@/components/ui/link";
import { Messages } from "@/components/ui/messages";
import { EmptyState, PageHeader, Section } from "@/components/ui/page";
import type { SearchParams } from "@/components/ui/search-params";
import { PackShelf } from "@/components/vault/pack-shelf";
import { findOpenable, inCatalogOrder } from "@/lib/content/catalog/catalog";
import { openMoneyKinds } from "@/lib/content/catalog/economy-commands";
import { liveCatalog } from "@/lib/content/config/versions";
import { playerOrSignIn } from "@/lib/core/auth/adapter/viewer";
import { lastOpeningGains, vaultContents } from "@/lib/core/ledger/queries";
import { splitCard, splitItem, type Asset } from "@/lib/platform/base/asset";
import { sum } from "@/lib/platform/base/lists";
import { currentSite } from "@/lib/platform/site/site";

export const generateMetadata = titled("vault.title");

export default async function VaultPage({ searchParams }: { searchParams: SearchParams }) {
  const player = await playerOrSignIn();
  const { db } = currentSite();
  const [t, catalog, vault, lastOpening] = await Promise.all([
    getTranslations(),
    liveCatalog(db),
    vaultContents(db, player.uuid),
    lastOpeningGains(db, player.uuid),
  ]);
  const view = await itemViewer(catalog);

  const stacks = inCatalogOrder(catalog, vault).flatMap(([asset, amount]) => {
    const openable = findOpenable(catalog, asset);
    return openable ? [{ item: view(asset), amount, cards: openable.pool.size }] : [];
  });
  const cards = inCatalogOrder(catalog, vault).filter(
    ([asset]) => splitItem(asset) && !findOpenable(catalog, asset),
  );
  const { shown, controls } = await searchShelf(
    cards.map(([asset]) => asset),
    searchParams,
  );

  const grid = (amounts: [Asset, number][]) => (
    <ul className="panel tiles px-3 py-5 empty:hidden sm:px-5">
      {amounts.map(([asset, amount]) => {
        const { cardId = "", holo = false } = splitCard(asset) ?? {};
        const card = catalog.cards.get(cardId);
        const tile = <ItemTile item={view(asset)} count={amount > 1 ? amount : undefined} />;
        return (
          <li key={asset}>
            {card ? <Link href={cardPath(player, card, holo)}>{tile}</Link> : tile}
          </li>
        );
      })}
    </ul>
  );

  return (
    <Messages only={["opening"]}>
      <PageHeader title={t("vault.title")} lead={t("vault.lead")}>
        <Wallet catalog={catalog} vault={vault} />
        {openMoneyKinds(catalog).length > 0 && (
          <Link href="/vault/money" className="button">
            {t("money.link")}
          </Link>
        )}
        <Link href="/vault/game" className="button">
          {t("deliveries.withdraw")}
        </Link>
        <Link href="/market/items?mine=1" className="button">
          {t("vault.sell")}
        </Link>
        <Link href="/shop/recycling" className="button">
          {t("vault.recycle")}
        </Link>
      </PageHeader>
      <Celebration player={player} />
      <OnItsWay player={player.uuid} />
      <Section title={t("vault.packs")}>
        <PackShelf
          stacks={stacks}
          empty={<EmptyState title={t("vault.noPacks")} lead={t("vault.noPacksHint")} />}
        />
      </Section>
      {lastOpening.size > 0 && (
        <Section title={t("vault.lastOpening")}>{grid([...lastOpening])}</Section>
      )}
      <Section
        title={t("vault.cards")}
        lead={
          cards.length > 0
            ? t("vault.copies", { count: sum(cards.map(([, amount]) => amount)) })
            : t("vault.noCards")
        }
      >
        {cards.length > 0 && (
          <>
            {controls.filters}
            {grid(shown.map((asset) => [asset, vault.get(asset) ?? 0]))}
            {controls.footer}
          </>
        )}
      </Section>
    </Messages>
  );
}
