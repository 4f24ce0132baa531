import type { ReactNode } from "react";
import type { GoodsQuery } from "@/lib/modules/goods/market/search";
import { FilterForm, MoreFilters } from "@/module-kit/market";
import { pageContext } from "@/module-kit/pages";
import { SearchField } from "@/module-kit/ui";
import { Unavailable } from "../unavailable";
import { Categories } from "./categories";
import { ClearFilters, filtersIn } from "./clear-filters";
import { EnchantmentFields } from "./enchantment-fields";
import { GroupField } from "./group-field";

interface Props {
  /** Every filter of the page, as in its address. */
  query: GoodsQuery;
  /** The page's own filters. */
  fields?: ReactNode;
  /** Set where a material is being chosen. It has no enchantment, and must be in one group. */
  isPlain?: boolean;
  children: ReactNode;
}

/** What the pages of the goods market share: the categories, the search and the filters. */
export async function Shelves({ query, fields, isPlain, children }: Props) {
  const { t } = await pageContext();
  const folded = filtersIn(query).filter((name) => name !== "q" && name !== "category");
  return (
    <>
      <Unavailable />
      <div className="goods-shelves">
        <FilterForm className="goods-filters">
          <SearchField label={t("goods.pages.search")} defaultValue={query.q} />
          {isPlain ? (
            <GroupField group={query.group} isNeeded />
          ) : (
            <MoreFilters active={folded.length}>
              <EnchantmentFields enchantment={query.enchantment} level={query.level} />
              {fields}
              <GroupField group={query.group} isNeeded={false} />
              {folded.length > 0 && <ClearFilters query={query} />}
            </MoreFilters>
          )}
        </FilterForm>
        <Categories current={query.category} />
        <div>{children}</div>
      </div>
    </>
  );
}
