import { useTranslations } from "next-intl";
import { useState } from "react";
import { Amount } from "@/components/cards/amount";
import type { Funds } from "@/components/cards/purse";
import { StackText } from "@/components/cards/stack-chip";
import { Bill, Withdrawn } from "@/components/market/deal-fields";
import { finishSet } from "@/components/shop/actions";
import { CommandForm } from "@/components/ui/command-form";
import { Facts } from "@/components/ui/facts";
import { differences, shortfallOf, totalsOf, type PlanLine } from "./basket";

interface Props {
  collection: string;
  lines: PlanLine[];
  funds: Funds;
  /** How many cards the collection lacks before this purchase. */
  missing: number;
  onDone: () => void;
}

/** What has changed in the plan since the dialog opened. */
function Changes({ changes }: { changes: ReturnType<typeof differences> }) {
  const t = useTranslations("sets");
  const price = (line: PlanLine | undefined) =>
    line ? <Amount currency={line.currency} value={line.price} /> : t("notInPlan");
  return (
    <section className="grid gap-1.5">
      <h3 className="font-sans text-sm font-extrabold text-gold">{t("changed")}</h3>
      <Facts
        rows={changes.map(({ line, was, now }) => [
          <StackText key="card" item={line.item} amount={line.amount} />,
          <>
            {price(was)} → {price(now)}
          </>,
        ])}
      />
    </section>
  );
}

export function SetPurchaseForm({ collection, lines, funds, missing, onDone }: Props) {
  const t = useTranslations("sets");
  const [opened] = useState(lines);
  const changes = differences(opened, lines);
  const seen = lines.map(({ item: { asset }, amount, price, currency, listing }) => {
    return { asset, amount, price, currency, listing };
  });
  const canPay = lines.length > 0 && shortfallOf(lines, funds).length === 0;
  const market = lines.filter(({ listing }) => listing !== null).length;
  const dear = lines.filter(({ usual }) => usual !== undefined).length;
  return (
    <CommandForm
      action={finishSet}
      input={canPay ? { collection, lines: seen } : null}
      terms={seen}
      submit={t("confirm")}
      done={t("bought", { count: lines.length })}
      onDone={onDone}
    >
      {changes.length > 0 && <Changes changes={changes} />}
      {lines.length === 0 ? (
        <Withdrawn>{t("nothingLeft")}</Withdrawn>
      ) : (
        <Facts
          rows={[
            market < lines.length && [t("shopCards"), lines.length - market],
            market > 0 && [t("marketCards"), market],
            [t("stillMissing"), missing - lines.length],
          ]}
        />
      )}
      {totalsOf(lines).map(({ currency, value }) => (
        <Bill key={currency} cost={value} currency={currency} funds={funds[currency]} />
      ))}
      {dear > 0 && <p className="text-sm text-gold">{t("dearCount", { count: dear })}</p>}
    </CommandForm>
  );
}
