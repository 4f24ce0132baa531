import { Heart } from "lucide-react";
import { WithdrawButton } from "@/components/deliveries/withdraw-button";
import { wish } from "@/components/market/actions";
import { loadMaskedDealing } from "@/components/market/masked-dealing";
import { OrderForm } from "@/components/market/order-form";
import { SellButtons } from "@/components/market/sell-buttons";
import { WishCeiling } from "@/components/market/wish-ceiling";
import { loadItemDetails } from "@/components/modules/item-details";
import { pageContext } from "@/components/shell/page-context";
import { CommandButton } from "@/components/ui/command-form";
import { DialogButton } from "@/components/ui/dialog";
import { Link } from "@/components/ui/link";
import { vaultPathOf } from "@/components/vault/vault-path";
import { barredAmong } from "@/lib/core/module-api/tradable";
import { wishlistOf } from "@/lib/features/market/wishlist";
import { moduleKindOf, type Asset } from "@/lib/platform/base/asset";

interface Props {
  asset: Asset;
  player: string;
  /** False for a secret card that the player has not found, which they cannot order or wish for. */
  isKnown: boolean;
}

export async function DealButtons({ asset, player, isKnown }: Props) {
  const [{ db, t, catalog }, dealing] = await Promise.all([
    pageContext(),
    loadMaskedDealing(asset, player, loadItemDetails),
  ]);
  const { item } = dealing;
  const isInCatalog = !moduleKindOf(asset);
  const isBarred = (await barredAmong(db, [asset])).has(asset);
  const ownWish = (await wishlistOf(db, catalog, player)).find((one) => one.asset === asset);
  const isWished = ownWish !== undefined;
  const guides = Object.fromEntries(
    Object.entries(dealing.markets).map(([currency, { guide }]) => [currency, guide]),
  );
  return (
    <div className="grid w-full gap-2">
      <p className="text-sm text-muted">{t("market.inVault", { count: dealing.held })}</p>
      {isBarred ? (
        <p className="text-sm text-gold">{t("itemPage.barred")}</p>
      ) : (
        <SellButtons dealing={dealing} />
      )}
      {isInCatalog && <WithdrawButton player={player} asset={asset} />}
      {!isInCatalog && dealing.held > 0 && (
        <Link href={vaultPathOf(asset)} className="button">
          {t("auctions.toVault")}
        </Link>
      )}
      {isKnown && !isBarred && (
        <DialogButton text={t("market.orderTitle")} title={t("market.orderTitle")}>
          <OrderForm dealing={dealing} />
        </DialogButton>
      )}
      {isKnown && isInCatalog && (
        <CommandButton action={wish} input={{ asset: item.asset, wished: !isWished }}>
          <Heart size={16} className={isWished ? "fill-bad text-bad" : ""} />{" "}
          {t(isWished ? "market.unwish" : "market.wish")}
        </CommandButton>
      )}
      {ownWish && <WishCeiling item={item} ceiling={ownWish.ceiling} guides={guides} />}
    </div>
  );
}
