import { Plus, X } from "lucide-react";
import { useTranslations } from "next-intl";
import { MAX_PRIZE_AMOUNT, MAX_PRIZES, MAX_SOLO_PLAYERS } from "@/lib/modules/bingo/limits";
import type { Narrowed } from "@/module-kit/pages";
import { NarrowedSelect, OptionSearch, WholeNumberField } from "@/module-kit/ui";

/** A prize as the admin typed it. An amount of money is in whole units, not cents. */
export interface PrizeRow {
  place: string;
  asset: string;
  amount: string;
}

interface Props {
  rows: PrizeRow[];
  assets: Narrowed;
  onChange: (rows: PrizeRow[]) => void;
}

export function PrizeRows({ rows, assets: { options, isLong }, onChange }: Props) {
  const t = useTranslations("bingo.admin");
  const bound = (index: number, key: keyof PrizeRow) => ({
    value: rows[index]?.[key],
    onChange: ({ target }: { target: { value: string } }) =>
      onChange(rows.map((row, at) => (at === index ? { ...row, [key]: target.value } : row))),
  });
  const next = { place: String(rows.length + 1), asset: options[0]?.[0] ?? "", amount: "1" };
  return (
    <>
      {isLong && <OptionSearch isEmpty={options.length === 0} />}
      {rows.map(({ asset }, index) => (
        <div
          key={index}
          className="grid grid-cols-[4rem_minmax(0,1fr)_5rem_auto] items-start gap-2"
        >
          <WholeNumberField
            min={1}
            max={MAX_SOLO_PLAYERS}
            label={t("place")}
            {...bound(index, "place")}
          />
          <NarrowedSelect
            label={t("prize")}
            options={options}
            {...bound(index, "asset")}
            value={asset}
          />
          <WholeNumberField
            min={1}
            max={asset === "money" ? MAX_PRIZE_AMOUNT / 100 : MAX_PRIZE_AMOUNT}
            label={t("amount")}
            {...bound(index, "amount")}
          />
          <button
            type="button"
            aria-label={t("removePrize")}
            className="button button-icon mt-6"
            onClick={() => onChange(rows.filter((_, at) => at !== index))}
          >
            <X size={16} />
          </button>
        </div>
      ))}
      {rows.length < MAX_PRIZES && options.length > 0 && (
        <button
          type="button"
          className="button justify-self-start"
          onClick={() => onChange([...rows, next])}
        >
          <Plus size={16} /> {t("addPrize")}
        </button>
      )}
    </>
  );
}
