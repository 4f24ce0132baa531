import { findCard, findOpenable, inCatalogOrder } from "@/lib/content/catalog/catalog";
import { vaultContents } from "@/lib/core/ledger/queries";
import { openPacks } from "@/lib/features/packs/open-packs";
import { cardAsset, moduleKindOf, type Asset } from "@/lib/platform/base/asset";
import { SLOT_SIZE } from "@/lib/platform/base/limits";
import { distinct } from "@/lib/platform/base/lists";
import { sendToGame } from "../send-to-game";
import { moduleButtons, moduleVaultItem } from "./module-screens";
import {
  backTo,
  commitTo,
  fundsLine,
  goTo,
  onSite,
  toHome,
  type ScreenOf,
  type Visit,
} from "./screen";
import { collectionOf, shelfRows } from "./shelves";

const countIn = async ({ context, player }: Visit, asset: Asset) =>
  (await vaultContents(context.db, player)).get(asset) ?? 0;

export const toVault = ({ t }: Pick<Visit, "t">) => goTo(t("menus.vault.title"), "vault", {});

/** The button that opens a pack or a booster. A card has none. */
export const openButton = ({ t, catalog }: Visit, asset: Asset) =>
  findOpenable(catalog, asset) ? [commitTo(t("menus.vault.open"), "open", { asset })] : [];

export const vault: ScreenOf<"vault"> = async (visit, { collection }) => {
  const { t, item, catalog, context, player } = visit;
  const stacks = inCatalogOrder(catalog, await vaultContents(context.db, player))
    .filter(([asset]) => findCard(catalog, asset) ?? findOpenable(catalog, asset))
    .map(([asset, amount]) => ({ asset, row: goTo(item(asset, amount), "vaultItem", { asset }) }));
  const rows = shelfRows(visit, { to: "vault", collection }, stacks);
  return {
    title: t("menus.vault.title"),
    lines: [await fundsLine(visit), ...(rows.length === 0 ? [t("menus.vault.empty")] : [])],
    rows,
    buttons: [
      ...(collection ? [] : moduleButtons(visit, "vault")),
      onSite(visit, "/vault"),
      backTo(visit, collection ? "vault" : "home", {}),
    ],
  };
};

export const vaultItem: ScreenOf<"vaultItem"> = async (visit, { asset }) => {
  const { t, item, lore } = visit;
  await visit.learn([{ asset }]);
  const ofModule = await moduleVaultItem(visit, asset);
  if (ofModule) return ofModule;
  const mayWithdraw = visit.mayDeal && !moduleKindOf(asset);
  const count = await countIn(visit, asset);
  const withdrawals = distinct([1, Math.min(count, SLOT_SIZE)]).map((amount) =>
    commitTo(t("menus.vault.withdraw", { amount }), "withdraw", { asset, amount }),
  );
  return {
    title: item(asset),
    lines: [...lore(asset), t("menus.vault.held", { count })],
    buttons: [
      ...(count > 0 ? [...openButton(visit, asset), ...(mayWithdraw ? withdrawals : [])] : []),
      backTo(visit, "vault", { collection: collectionOf(visit, asset) }),
    ],
  };
};

export const open: ScreenOf<"open"> = async (visit, { asset }) => {
  const { t, item, catalog, run } = visit;
  const { cards } = await run(openPacks, { asset });
  const left = await countIn(visit, asset);
  const again = commitTo(t("menus.vault.openAnother", { left }), "open", { asset });
  return {
    title: item(asset),
    rows: cards.map(({ id, holo, new: isNew }) => ({
      label: item(cardAsset(id, holo)) + (isNew ? ` <yellow>${t("menus.vault.new")}` : ""),
    })),
    buttons: [...(left > 0 ? [again] : []), toVault(visit), toHome(visit)],
    sound: cards.some((card) => card.new) ? catalog.messages.opening.new_card_sound : undefined,
  };
};

export const withdraw: ScreenOf<"withdraw"> = async (visit, stack) => {
  const { t, item, run } = visit;
  await run(sendToGame, stack);
  return {
    title: t("menus.vault.title"),
    lines: [t("menus.vault.sent", { item: item(stack.asset, stack.amount) })],
    buttons: [toVault(visit), toHome(visit)],
  };
};
