import { useFormatter, useTranslations } from "next-intl";
import { Amount } from "@/components/cards/amount";
import { textIn, type Texts } from "@/lib/core/announcements/wording";
import { isCurrency } from "@/lib/platform/base/asset";
import type { Locale } from "@/lib/platform/i18n/locales";

interface Props {
  count: number;
  stacks: readonly { asset: string; name: string; amount: number }[];
  texts: Texts;
  main: Locale;
}

/** What a gift comes to, for each player and in all. */
export function GiftConfirmation({ count, stacks, texts, main }: Props) {
  const [t, format] = [useTranslations("giveaways"), useFormatter()];
  const figure = (asset: string, value: number) =>
    isCurrency(asset) ? <Amount currency={asset} value={value} /> : format.number(value);
  return (
    <>
      <p className="font-bold">{t("recipients", { count })}</p>
      <table className="data-table">
        <thead>
          <tr>
            <th>{t("item")}</th>
            <th className="text-right">{t("each")}</th>
            <th className="text-right">{t("total")}</th>
          </tr>
        </thead>
        <tbody className="tabular-nums">
          {stacks.map(({ asset, name, amount }) => (
            <tr key={asset}>
              <td className="wrap-anywhere">{name}</td>
              <td className="text-right">{figure(asset, amount)}</td>
              <td className="text-right font-bold">{figure(asset, amount * count)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <q className="rounded-lg bg-night px-3 py-2.5 wrap-anywhere">{textIn(texts, main)}</q>
      <p className="text-sm text-muted">{t("noUndo")}</p>
    </>
  );
}
