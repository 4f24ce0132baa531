"use client";

import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { Amount } from "@/components/cards/amount";
import { itemName } from "@/components/cards/item-name";
import { CornerBadge, ItemTile } from "@/components/cards/item-tile";
import type { ItemView } from "@/components/cards/item-view";
import { StackChip } from "@/components/cards/stack-chip";
import type { Funds } from "@/components/cards/wallet";
import {
  Bill,
  useCurrencyField,
  useQuantityField,
  Withdrawn,
} from "@/components/market/deal-fields";
import { CommandForm } from "@/components/ui/command-form";
import { TitledDialog } from "@/components/ui/dialog";
import type { Prices } from "@/lib/features/shop/rules";
import { CURRENCIES } from "@/lib/platform/base/asset";
import { buy } from "./actions";

export interface Article {
  item: ItemView;
  prices: Prices;
  contents?: string | undefined;
  isMissing?: boolean;
  note?: ReactNode;
  /** Shown before buying. */
  odds?: ReactNode;
}

const currenciesOf = ({ prices }: Article) => CURRENCIES.filter((currency) => prices[currency]);

function PurchaseForm({ article, funds }: { article: Article; funds: Funds }) {
  const t = useTranslations("market");
  const [amount, amountField] = useQuantityField();
  const [currency, currencyField, isOffered] = useCurrencyField(currenciesOf(article));
  const price = article.prices[currency] ?? 0;
  const cost = price * (amount ?? 0);
  const available = funds[currency];
  const { item, prices, contents } = article;
  const input = { asset: item.asset, amount, currency, price, contents };
  return (
    <CommandForm
      action={buy}
      input={cost > 0 && cost <= (available ?? 0) ? input : null}
      terms={[prices, contents]}
      submit={t("confirm")}
      done={t("bought")}
    >
      <StackChip item={item} amount={1} />
      {article.note && <p className="-mt-2 text-sm text-muted">{article.note}</p>}
      {article.odds}
      <div className="grid auto-cols-fr grid-flow-col gap-3">
        {amountField}
        {currencyField}
      </div>
      {isOffered || available === undefined ? (
        <Bill cost={amount === null ? null : cost} currency={currency} funds={available} />
      ) : (
        <Withdrawn>{t(currenciesOf(article).length > 0 ? "notInCurrency" : "notSold")}</Withdrawn>
      )}
    </CommandForm>
  );
}

export function Shelves({
  articles,
  funds,
  className = "",
}: {
  articles: Article[];
  funds: Funds;
  className?: string;
}) {
  const t = useTranslations("market");
  const holo = useTranslations("common")("holo");
  const [opened, setOpened] = useState<Article | null>(null);
  // If the article leaves the shop while its dialog is open, the dialog stays and says so.
  const chosen =
    opened &&
    (articles.find(({ item }) => item.asset === opened.item.asset) ?? { ...opened, prices: {} });
  return (
    <>
      <ul className={`stalls ${className}`}>
        {articles.map((article) => (
          <li key={article.item.asset}>
            <ItemTile item={article.item}>
              {article.isMissing && <CornerBadge>{t("missing")}</CornerBadge>}
            </ItemTile>
            <span className="flex-1 text-xs text-muted">{article.note}</span>
            <span className="flex flex-wrap justify-center gap-x-3 text-lg">
              {currenciesOf(article).map((currency) => (
                <Amount key={currency} currency={currency} value={article.prices[currency] ?? 0} />
              ))}
            </span>
            <button
              className="button button-primary w-full"
              aria-label={t("buyItem", { item: itemName(article.item, holo) })}
              onClick={() => setOpened(article)}
            >
              {t("buy")}
            </button>
          </li>
        ))}
      </ul>
      {chosen && (
        <TitledDialog title={t("confirmTitle")} onClose={() => setOpened(null)}>
          <PurchaseForm article={chosen} funds={funds} />
        </TitledDialog>
      )}
    </>
  );
}
