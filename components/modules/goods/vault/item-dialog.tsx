import type { VaultGoods } from "@/lib/modules/goods/custody/vault";
import { groupsInUse } from "@/lib/modules/goods/market/materials";
import { nameOf } from "@/lib/modules/goods/market/summary";
import { ChosenItem, itemPath, loadDealing, QuantityForm, SellButtons } from "@/module-kit/market";
import { pageContext } from "@/module-kit/pages";
import { barredAmong } from "@/module-kit/site";
import { CommandButton, DialogButton, Link } from "@/module-kit/ui";
import { claim } from "../actions";
import { loadDetails } from "../item-details";
import { Tooltip } from "../tooltip/tooltip";

async function Actions({ item, player }: { item: VaultGoods; player: string }) {
  const { asset, amount, look, group } = item;
  const { db, t } = await pageContext();
  const [dealing, barred, groups] = await Promise.all([
    loadDealing(asset, player, loadDetails),
    barredAmong(db, [asset]),
    groupsInUse(db),
  ]);
  const title = t("goods.pages.claim");
  return (
    <div className="grid grid-cols-1 gap-3">
      <p className="pr-8 text-sm font-bold text-muted">{t("market.inVault", { count: amount })}</p>
      <Tooltip
        look={look}
        count={amount}
        note={groups.some((other) => other !== group) && t("goods.summary.group", { group })}
      />
      <div className="grid grid-cols-2 gap-2 *:first:col-span-2 [&>.button]:px-2">
        {barred.has(asset) ? (
          <p className="text-sm text-gold">{t("itemPage.barred")}</p>
        ) : (
          <SellButtons dealing={dealing} />
        )}
        {amount === 1 ? (
          <CommandButton action={claim} input={{ asset, amount }} done={t("withdrawal.done")}>
            {title}
          </CommandButton>
        ) : (
          <DialogButton text={title} title={title}>
            <QuantityForm
              action={claim}
              done={t("withdrawal.done")}
              asset={asset}
              held={amount}
              submit={t("market.confirm")}
            >
              <p className="text-sm text-muted">{t("goods.pages.claimHint")}</p>
            </QuantityForm>
          </DialogButton>
        )}
      </div>
      <Link href={itemPath(asset)} className="link justify-self-center py-1 text-sm">
        {t("goods.pages.seePrices")}
      </Link>
    </div>
  );
}

interface Props {
  /** What the address names, which the vault may no longer hold. */
  asked: string;
  item: VaultGoods | undefined;
  player: string;
}

/** What a player can do with one item of their vault. */
export async function ItemDialog({ asked, item, player }: Props) {
  const { locale } = await pageContext();
  return (
    <ChosenItem param="item" asset={asked} name={item ? nameOf(item.look, locale) : null}>
      {item && <Actions item={item} player={player} />}
    </ChosenItem>
  );
}
