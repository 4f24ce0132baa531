import { useTranslations } from "next-intl";
import { useMemo } from "react";
import { STATES, type Filters, type ItemRow } from "@/lib/modules/durability/item-rows";
import { CATEGORIES, PARENTS } from "@/lib/modules/durability/settings";
import { groupBy } from "@/module-kit/shared";
import { SearchField, Select } from "@/module-kit/ui";

interface Props {
  rows: readonly ItemRow[];
  servers: readonly { id: number; name: string }[];
  filters: Filters;
  onChange: (filters: Filters) => void;
}

export function ItemFilters({ rows, servers, filters, onChange }: Props) {
  const t = useTranslations("durability");
  const mods = useMemo(
    () =>
      [...groupBy(rows, ({ mod }) => mod)].map(
        ([mod, { length }]) => [mod, `${mod} (${length})`] as const,
      ),
    [rows],
  );
  const categories = CATEGORIES.filter((one) => one !== "Global").map(
    (one) => [one, `${PARENTS[one] === "Global" ? "" : "\u2003"}${t(`category.${one}`)}`] as const,
  );
  const choices = {
    mod: mods,
    category: [...categories, ["Global", t("items.uncategorised")] as const],
    state: STATES.map((state) => [state, t(`items.state.${state}`)] as const),
    server: servers.length > 1 ? servers.map(({ id, name }) => [String(id), name] as const) : [],
  };
  return (
    <div role="search" className="flex flex-wrap gap-2">
      <SearchField
        label={t("items.search")}
        className="flex-[2] basis-60"
        value={filters.search}
        onChange={({ target }) => onChange({ ...filters, search: target.value })}
      />
      {(["mod", "category", "state", "server"] as const).map(
        (name) =>
          choices[name].length > 0 && (
            <Select
              key={name}
              label={t(`items.filter.${name}`)}
              options={[["", t(`items.any.${name}`)], ...choices[name]]}
              className="flex-1 basis-36"
              value={filters[name]}
              onChange={({ target }) => onChange({ ...filters, [name]: target.value })}
            />
          ),
      )}
    </div>
  );
}
