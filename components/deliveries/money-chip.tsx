import { ArrowDownToLine, ArrowUpFromLine } from "lucide-react";
import { useTranslations } from "next-intl";
import { Amount } from "@/components/cards/amount";
import type { MoneyKind } from "@/lib/contracts/protocol/money";

export function MoneyChip({ kind, amount }: { kind: MoneyKind; amount: number }) {
  const t = useTranslations("money.kinds");
  const Icon = kind === "top_up" ? ArrowDownToLine : ArrowUpFromLine;
  return (
    <span className="inline-flex items-center gap-2.5">
      <span className="grid size-11 shrink-0 place-items-center rounded-lg bg-leather text-gold">
        <Icon size={22} />
      </span>
      <span className="grid">
        <span className="text-muted">{t(kind)}</span>
        <Amount currency="money" value={amount} />
      </span>
    </span>
  );
}
