import { Lock } from "lucide-react";
import { pageContext } from "@/components/shell/page-context";
import type { Denial } from "@/lib/core/auth/rights";
import type { Right } from "@/lib/platform/base/actor";

/** Stands in for the button of an action that the viewer may not take, and says whom to ask. */
export async function WhoCan({ right, denial }: { right: Right; denial: Denial | null }) {
  if (!denial) return null;
  const { t, format } = await pageContext();
  const names = format.list(denial.whoCan, { type: "disjunction" });
  return (
    <p className="flex items-baseline gap-1.5 text-sm wrap-anywhere text-muted">
      <Lock size={13} className="shrink-0 translate-y-px" />
      {t(`staff.denied.${denial.cause}`, { right })} {names && t("common.ask", { names })}
    </p>
  );
}
