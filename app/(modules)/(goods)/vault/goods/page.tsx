import { HowToDeposit } from "@/components/modules/goods/how-to-deposit";
import { FillDialog } from "@/components/modules/goods/market/deal-dialogs";
import { Unavailable } from "@/components/modules/goods/unavailable";
import { Inventory } from "@/components/modules/goods/vault/inventory";
import { ItemDialog } from "@/components/modules/goods/vault/item-dialog";
import { Waiting } from "@/components/modules/goods/vault/waiting";
import { Wanted } from "@/components/modules/goods/vault/wanted";
import { goodsInVault } from "@/lib/modules/goods/custody/vault";
import { VaultTabs, Wallet } from "@/module-kit/market";
import {
  Messages,
  moduleOrNotFound,
  pageContext,
  playerOrSignIn,
  vaultFor,
  type SearchParams,
} from "@/module-kit/pages";
import { PageHeader } from "@/module-kit/ui";

export default async function GoodsVaultPage({ searchParams }: { searchParams: SearchParams }) {
  moduleOrNotFound("goods");
  const { uuid: player, frozen } = await playerOrSignIn();
  const [{ db, t, catalog }, given] = await Promise.all([pageContext(), searchParams]);
  const [vault, held] = await Promise.all([vaultFor(player), goodsInVault(db, player)]);
  const named = (param: string) => held.find(({ asset }) => asset === given[param]);
  const toFill = named("fill");
  return (
    <Messages only={["market"]}>
      <PageHeader title={t("vault.title")}>
        <Wallet catalog={catalog} vault={vault} />
      </PageHeader>
      <VaultTabs current="/vault/goods" />
      <Unavailable />
      <div className="@container">
        <div className="grid grid-cols-1 items-start gap-6 @4xl:grid-cols-[minmax(0,1fr)_22rem]">
          <div className="grid grid-cols-1 gap-6 @max-4xl:contents">
            <Inventory player={player} held={held} given={given} />
            <Wanted player={player} held={held} />
          </div>
          <div className="grid grid-cols-1 gap-6 @max-4xl:contents">
            <Waiting player={player} isFrozen={frozen} />
            <HowToDeposit className="@max-4xl:order-2" />
          </div>
        </div>
      </div>
      {typeof given.item === "string" && (
        <ItemDialog asked={given.item} item={named("item")} player={player} />
      )}
      {toFill && <FillDialog asset={toFill.asset} player={player} />}
    </Messages>
  );
}
