import { useTranslations } from "next-intl";
import { QueryLink } from "@/module-kit/market";

/** These order a list or say where one is in it, and leave nothing out. */
const NOT_FILTERS = ["after", "page", "sort", "order"];

export const filtersIn = (query: object): string[] =>
  Object.entries(query)
    .filter(([name, value]) => value && !NOT_FILTERS.includes(name))
    .map(([name]) => name);

export function ClearFilters({ query }: { query: object }) {
  const t = useTranslations("common");
  const names = [...filtersIn(query), "level", "after", "page"];
  return (
    <QueryLink set={Object.fromEntries(names.map((name) => [name, null]))} className="button">
      {t("clearFilters")}
    </QueryLink>
  );
}
