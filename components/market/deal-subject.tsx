import type { ReactNode } from "react";
import { StackChip } from "@/components/cards/stack-chip";
import type { Currency } from "@/lib/platform/base/asset";
import { marketIn, PAIR, type Dealing } from "./offer-forms";
import { PriceFacts } from "./price-facts";

interface Props {
  dealing: Dealing;
  amount: number | null;
  currency: Currency;
  /** The fields for the amount and the currency. */
  children: ReactNode;
}

/** The top of a form that sells or orders: the stack, its usual prices, and its two fields. */
export const DealSubject = ({ dealing, amount, currency, children }: Props) => (
  <>
    <StackChip item={dealing.item} amount={amount ?? 1} />
    {dealing.details}
    <PriceFacts guide={marketIn(dealing, currency).guide} currency={currency} />
    <div className={PAIR}>{children}</div>
  </>
);
