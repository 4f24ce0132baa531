import { Fragment } from "react";
import type { Currency } from "@/lib/platform/base/asset";
import { Amount } from "./amount";

/** Sums in several currencies, joined by "+" because they cannot be added up. */
export function Amounts({ sums }: { sums: readonly { currency: Currency; value: number }[] }) {
  return sums.map((sum, index) => (
    <Fragment key={sum.currency}>
      {index > 0 && " + "}
      <Amount {...sum} />
    </Fragment>
  ));
}
