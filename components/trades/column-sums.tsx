import { useTranslations } from "next-intl";
import { useState } from "react";
import { withAmount } from "@/components/cards/item-picker";
import { TitledDialog } from "@/components/ui/dialog";
import { ICON_ADDRESSES } from "@/lib/core/art/addresses";
import { shownName } from "@/lib/core/players/names";
import { amountIn, CURRENCIES, type Currency, type Stack } from "@/lib/platform/base/asset";
import type { Column, Line, Room } from "./room";
import { SumForm } from "./sum-form";
import { SumLine } from "./sum-line";

interface Props {
  room: Room;
  column: Column;
  stacks: Stack[];
  lines: Line[];
  onFill: (stacks: Stack[]) => void;
}

/** The dust and the money of one column, and the buttons that add them. */
export function ColumnSums({ room, column, stacks, lines, onFill }: Props) {
  const t = useTranslations("trades.sums");
  const [edited, edit] = useState<Currency | null>(null);
  const { id, terms, sides } = room;
  const { isEditable } = sides[column];
  const name = shownName(sides.ask.player);
  const addable = CURRENCIES.filter(
    (currency) => isEditable && currency in terms.funds && amountIn(stacks, currency) === 0,
  );

  function lineOf(currency: Currency) {
    const line = lines.find(({ item }) => item.asset === currency);
    const onRemove = () => onFill(withAmount(stacks, currency, 0));
    return (
      line && (
        <SumLine
          key={currency}
          receives={t(`receives.${column}`, { name })}
          edit={isEditable ? { onChange: () => edit(currency), onRemove } : undefined}
          {...{ currency, line, terms }}
        />
      )
    );
  }

  return (
    <>
      <ul className="grid gap-1.5 empty:hidden">{CURRENCIES.map(lineOf)}</ul>
      <div className="flex gap-1.5 empty:hidden">
        {addable.map((currency) => (
          <button key={currency} className="button flex-1 px-2" onClick={() => edit(currency)}>
            <img src={ICON_ADDRESSES[currency]} alt="" width={16} height={16} />
            {t(`${column}.${currency}`)}
          </button>
        ))}
      </div>
      {edited && isEditable && (
        <TitledDialog title={t(`${column}.${edited}`)} onClose={() => edit(null)}>
          <SumForm trade={id} currency={edited} {...{ column, stacks, name, terms }} />
        </TitledDialog>
      )}
    </>
  );
}
