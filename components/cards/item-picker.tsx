import { Minus, Plus } from "lucide-react";
import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { DidYouMean } from "@/components/ui/did-you-mean";
import { SearchField } from "@/components/ui/fields";
import { textOf } from "@/components/ui/styled-text";
import { amountIn, splitItem, type Asset, type Stack } from "@/lib/platform/base/asset";
import { MAX_STACK } from "@/lib/platform/base/limits";
import { matcher, nearestNames } from "@/lib/platform/base/search";
import { itemName } from "./item-name";
import { CornerBadge, ItemTile } from "./item-tile";
import type { ItemView } from "./item-view";

const SHOWN_AT_ONCE = 54;

export interface Pickable {
  item: ItemView;
  held: number;
  badge?: string | undefined;
}

export const withAmount = (stacks: readonly Stack[], asset: Asset, amount: number): Stack[] =>
  [...stacks.filter((stack) => stack.asset !== asset), { asset, amount }].filter(
    (stack) => stack.amount > 0,
  );

function Stepper({
  name,
  value,
  max,
  onChange,
}: {
  name: string;
  value: number;
  max: number;
  onChange: (value: number) => void;
}) {
  const t = useTranslations("common");
  const button = "button size-8 min-h-0 p-0";
  return (
    <div className="flex items-center justify-center">
      <button
        type="button"
        className={button}
        aria-label={t("remove", { name })}
        aria-disabled={value === 0}
        onClick={() => value > 0 && onChange(value - 1)}
      >
        <Minus size={14} />
      </button>
      <span
        className={`min-w-7 text-center font-extrabold tabular-nums ${value > 0 ? "text-gold" : "text-muted"}`}
      >
        {value}
      </span>
      <button
        type="button"
        className={button}
        aria-label={t("add", { name })}
        aria-disabled={value >= max}
        onClick={() => value < max && onChange(value + 1)}
      >
        <Plus size={14} />
      </button>
    </div>
  );
}

interface Props {
  items: readonly Pickable[];
  picked: readonly Stack[];
  onChange: (picked: Stack[]) => void;
  /** Controls set beside the search. */
  children?: ReactNode;
}

export function ItemPicker({ items, picked, onChange, children }: Props) {
  const t = useTranslations("common");
  const [search, setSearch] = useState("");
  const [shown, setShown] = useState(SHOWN_AT_ONCE);
  const matches = matcher(search);
  const matching = items.filter(({ item }) =>
    matches(`${textOf(item.name)} ${splitItem(item.asset)?.id}`),
  );
  return (
    <div className="panel grid grid-cols-1 gap-5 p-3 sm:p-5">
      <div className="flex flex-wrap items-center gap-2">
        {children}
        <SearchField
          label={t("searchItems")}
          value={search}
          onChange={(event) => setSearch(event.target.value)}
          className="text-sm sm:ml-auto sm:w-56"
        />
      </div>
      {matching.length === 0 && (
        <p className="grid gap-1 py-6 text-center text-muted">
          {t("noMatch")}
          <DidYouMean
            names={nearestNames(
              search,
              items.map(({ item }) => textOf(item.name)),
            )}
            onPick={setSearch}
          />
        </p>
      )}
      <ul className="tiles sm:grid-cols-[repeat(auto-fill,minmax(6.5rem,1fr))]">
        {matching.slice(0, shown).map(({ item, held, badge }) => (
          <li key={item.asset} className="grid content-between gap-1.5">
            <ItemTile item={item} count={held}>
              {badge && <CornerBadge>{badge}</CornerBadge>}
            </ItemTile>
            <Stepper
              name={itemName(item, t("holo"))}
              value={amountIn(picked, item.asset)}
              max={Math.min(held, MAX_STACK)}
              onChange={(amount) => onChange(withAmount(picked, item.asset, amount))}
            />
          </li>
        ))}
      </ul>
      {matching.length > shown && (
        <button
          type="button"
          className="button justify-self-center"
          onClick={() => setShown(shown + SHOWN_AT_ONCE)}
        >
          {t("showMore")}
        </button>
      )}
    </div>
  );
}
