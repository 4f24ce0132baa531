import { Amount } from "@/components/cards/amount";
import { pageContext } from "@/components/shell/page-context";
import { QueryLink } from "@/components/ui/query-link";
import type { SetPlan } from "@/lib/link/finish-set/plan-set";
import type { Currency } from "@/lib/platform/base/asset";

interface Props {
  plans: { currency: Currency; plan: SetPlan }[];
  chosen: Currency;
}

/** What each currency would buy, and for how much. The site never compares the two. */
export async function CurrencyChoice({ plans, chosen }: Props) {
  const { t } = await pageContext();
  return (
    <div role="group" aria-label={t("sets.payWith")} className="segmented max-sm:w-full">
      {plans.map(({ currency, plan }) => (
        <QueryLink
          key={currency}
          replace
          set={{ currency }}
          aria-current={currency === chosen || undefined}
          className="flex-auto flex-col gap-0 py-1 leading-tight"
        >
          {t(`sets.payIn.${currency}`)}
          <span className="text-xs font-normal">
            {t.rich("sets.total", {
              count: plan.lines.length,
              sum: () => <Amount currency={currency} value={plan.total} />,
            })}
          </span>
        </QueryLink>
      ))}
    </div>
  );
}
