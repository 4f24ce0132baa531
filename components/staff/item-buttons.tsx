import { itemName } from "@/components/cards/item-name";
import { pageContext } from "@/components/shell/page-context";
import { DialogButton } from "@/components/ui/dialog";
import { narrowOptions, type Option } from "@/components/ui/narrow-options";
import type { SearchParams } from "@/components/ui/search-params";
import type { Belongings } from "@/lib/admin/moderation/belongings";
import { catalogAssets, inCatalogOrder } from "@/lib/content/catalog/catalog";
import type { Asset } from "@/lib/platform/base/asset";
import { sum } from "@/lib/platform/base/lists";
import { GrantForm } from "./reason-form";
import { TakeForm, type Whereabouts } from "./take-form";

interface Props {
  player: string;
  searchParams: SearchParams;
}

async function optionsFor(assets: readonly Asset[], searchParams: SearchParams) {
  const { t, view, loadViews } = await pageContext();
  await loadViews(assets);
  const options = assets.map((asset): Option => [asset, itemName(view(asset), t("common.holo"))]);
  return narrowOptions(options, await searchParams);
}

export async function GrantButton({ player, searchParams }: Props) {
  const { t, catalog } = await pageContext();
  const assets = catalogAssets(catalog).filter(
    (asset) => asset !== "money" || catalog.settings.money.enabled,
  );
  return (
    <DialogButton text={t("staff.grant")} title={t("staff.grant")}>
      <GrantForm player={player} {...await optionsFor(assets, searchParams)} />
    </DialogButton>
  );
}

/** It also lists what is only in escrow or in the game, so that the form can say where that is. */
export async function TakeButton({
  player,
  searchParams,
  belongings: { vault, holds, game },
}: Props & { belongings: Belongings }) {
  const { t, catalog } = await pageContext();
  const owned = new Map([...vault, ...game, ...holds.map(({ asset }) => [asset, 0] as const)]);
  if (owned.size === 0) return null;
  const assets = inCatalogOrder(catalog, owned).map(([asset]) => asset);
  const narrowed = await optionsFor(assets, searchParams);
  const whereabouts = (asset: Asset): Whereabouts => ({
    vault: vault.get(asset) ?? 0,
    escrow: sum(holds.filter((hold) => hold.asset === asset).map(({ amount }) => amount ?? 0)),
    game: game.get(asset) ?? 0,
    hasBid: holds.some((hold) => hold.asset === asset && hold.amount === null),
  });
  const offered = new Set(narrowed.options.map(([asset]) => asset));
  const amounts = Object.fromEntries(
    assets.filter((asset) => offered.has(asset)).map((asset) => [asset, whereabouts(asset)]),
  );
  return (
    <DialogButton text={t("staff.take")} title={t("staff.take")}>
      <TakeForm player={player} amounts={amounts} {...narrowed} />
    </DialogButton>
  );
}
