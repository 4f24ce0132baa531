import { Heart } from "lucide-react";
import { fundsIn } from "@/components/cards/wallet";
import { WithdrawButton } from "@/components/deliveries/withdraw-button";
import { wish } from "@/components/market/actions";
import { FillForm, OrderForm, SellForm, type Dealing } from "@/components/market/offer-forms";
import { belongingsOf, pageContext } from "@/components/shell/page-context";
import { CommandButton } from "@/components/ui/command-form";
import { DialogButton } from "@/components/ui/dialog";
import { currenciesOf } from "@/lib/content/catalog/catalog";
import { catalogWorth } from "@/lib/content/catalog/worth";
import { browseListings } from "@/lib/features/market/listing-queries";
import { orderBook } from "@/lib/features/market/order-queries";
import { loadMedians } from "@/lib/features/market/prices";
import { suggestPrice } from "@/lib/features/market/rules";
import { wishlistOf } from "@/lib/features/market/wishlist";
import { moduleKindOf, type Asset, type Currency } from "@/lib/platform/base/asset";

async function loadDealing(asset: Asset, player: string): Promise<Dealing> {
  const [{ db, now, catalog, view }, { vault }] = await Promise.all([
    pageContext(),
    belongingsOf(player),
  ]);
  const medianOf = await loadMedians(db, now, [asset]);
  const marketIn = async (currency: Currency) => {
    const [book, { rows }] = await Promise.all([
      orderBook(db, now, { asset, currency, seller: player }),
      browseListings(db, catalog, now, { asset, currency, sort: "cheapest", limit: 1 }),
    ]);
    const known = {
      median: medianOf(asset, currency),
      cheapest: rows[0]?.unitPrice,
      worth: catalogWorth(catalog, asset),
    };
    const terms = book.map(({ id, amount, filled, price, taxPercent }) => ({
      id,
      amount,
      filled,
      price,
      taxPercent,
    }));
    return [currency, { suggestion: suggestPrice(currency, known), book: terms }] as const;
  };
  const { tax_percent: taxPercent, duration_hours: hours } = catalog.settings.market;
  const markets = Object.fromEntries(await Promise.all(currenciesOf(catalog).map(marketIn)));
  return {
    item: view(asset),
    held: vault.get(asset) ?? 0,
    funds: fundsIn(catalog, vault),
    taxPercent,
    hours,
    markets,
  };
}

interface Props {
  asset: Asset;
  player: string;
  /** False for a secret card that the player has not found, which they cannot order or wish for. */
  isKnown: boolean;
}

export async function DealButtons({ asset, player, isKnown }: Props) {
  const [{ db, t }, dealing] = await Promise.all([pageContext(), loadDealing(asset, player)]);
  const isInCatalog = !moduleKindOf(asset);
  const isWished = (await wishlistOf(db, player)).includes(asset);
  const isWanted = Object.values(dealing.markets).some(({ book }) => book.length > 0);
  return (
    <div className="grid w-full gap-2">
      <p className="text-sm text-muted">{t("market.inVault", { count: dealing.held })}</p>
      {dealing.held > 0 && (
        <DialogButton
          text={t("market.sellTitle")}
          title={t("market.sellTitle")}
          className="button-primary"
        >
          <SellForm dealing={dealing} />
        </DialogButton>
      )}
      {dealing.held > 0 && isWanted && (
        <DialogButton text={t("market.fillTitle")} title={t("market.fillTitle")}>
          <FillForm dealing={dealing} />
        </DialogButton>
      )}
      {isInCatalog && <WithdrawButton player={player} asset={asset} />}
      {isKnown && (
        <DialogButton text={t("market.orderTitle")} title={t("market.orderTitle")}>
          <OrderForm dealing={dealing} />
        </DialogButton>
      )}
      {isKnown && isInCatalog && (
        <CommandButton action={wish} input={{ asset, wished: !isWished }}>
          <Heart size={16} className={isWished ? "fill-bad text-bad" : ""} />{" "}
          {t(isWished ? "market.unwish" : "market.wish")}
        </CommandButton>
      )}
    </div>
  );
}
