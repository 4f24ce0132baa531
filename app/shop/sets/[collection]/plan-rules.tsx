import { pageContext } from "@/components/shell/page-context";
import type { Group } from "@/lib/content/catalog/catalog";
import { knowableRules } from "@/lib/core/binder/pockets";

/** How the plan is made. It mentions secret cards for every collection, so it gives none away. */
export async function PlanRules({ group }: { group: Group }) {
  const { t, catalog } = await pageContext();
  const { shop, money } = catalog.settings;
  const rules = [
    "cheapest",
    group.event ? "event" : shop.allow_undiscovered ? null : "foundOnly",
    "stacks",
    "left",
    money.enabled ? "currencies" : null,
    knowableRules(catalog).showsInfo ? null : "hidden",
    "secret",
    "allOrNothing",
  ] as const;
  return (
    <details className="panel px-4 text-sm">
      <summary className="cursor-pointer py-2.5 font-bold">{t("sets.rulesTitle")}</summary>
      <ul className="grid list-disc gap-1 pb-3 pl-4 text-muted">
        {rules.map((rule) => rule && <li key={rule}>{t(`sets.rules.${rule}`)}</li>)}
      </ul>
    </details>
  );
}
