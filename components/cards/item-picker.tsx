import { Minus, Plus } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { amountIn, type Asset, type Stack } from "@/lib/platform/base/asset";
import { MAX_STACK } from "@/lib/platform/base/limits";
import { itemName } from "./item-name";
import { CornerBadge, ItemTile } from "./item-tile";
import type { ItemView } from "./item-view";
import type { ShelfControls } from "./shelf-controls";
import { TypedAmount } from "./typed-amount";

export interface Pickable {
  item: ItemView;
  held: number;
  /** Set if it is dealt in by the hundred, so that its amount can be typed. */
  isBulk?: boolean;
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
  isTyped,
  onChange,
}: {
  name: string;
  value: number;
  max: number;
  isTyped: boolean;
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
      {isTyped ? (
        <TypedAmount {...{ name, value, max, onChange }} />
      ) : (
        <span
          className={`min-w-7 text-center font-extrabold tabular-nums ${value > 0 ? "text-accent" : "text-muted"}`}
        >
          {value}
        </span>
      )}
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
  /** One page of items. `picked` may also hold items of other pages. */
  items: readonly Pickable[];
  controls: ShelfControls;
  picked: readonly Stack[];
  onChange: (picked: Stack[]) => void;
  /** Buttons or a heading, set above the filters. */
  children: ReactNode;
}

export function ItemPicker({ items, controls, picked, onChange, children }: Props) {
  const t = useTranslations("common");
  return (
    <div className="panel grid grid-cols-1 gap-5 p-3 sm:p-5">
      <div className="grid grid-cols-1 gap-3">
        <div className="flex flex-wrap items-center gap-2">{children}</div>
        {controls.filters}
      </div>
      <ul className="tiles empty:hidden sm:grid-cols-[repeat(auto-fill,minmax(6.5rem,1fr))]">
        {items.map(({ item, held, isBulk = false, badge }) => (
          <li key={item.asset} className="grid content-between gap-1.5">
            <ItemTile item={item} count={held}>
              {badge && <CornerBadge>{badge}</CornerBadge>}
            </ItemTile>
            <Stepper
              name={itemName(item, t("holo"))}
              value={amountIn(picked, item.asset)}
              max={Math.min(held, MAX_STACK)}
              isTyped={isBulk && held > 1}
              onChange={(amount) => onChange(withAmount(picked, item.asset, amount))}
            />
          </li>
        ))}
      </ul>
      {controls.footer}
    </div>
  );
}
