import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { SearchField } from "@/components/ui/fields";
import { FilterForm } from "@/components/ui/filter-form";
import { unstyled } from "@/components/ui/markup";
import { MoreFilters } from "@/components/ui/more-filters";
import { QueryLink } from "@/components/ui/query-link";
import { serialize } from "@/components/ui/serialized";
import { SerializedSelect } from "@/components/ui/serialized-select";
import type { Catalog } from "@/lib/content/catalog/catalog";
import { ITEM_TYPES } from "@/lib/contracts/protocol/market";
import { mayKnowGroup, NOTHING_DISCOVERED } from "@/lib/core/players/visibility";
import type { AnyItemQuery } from "@/lib/features/market/any-item-query";
import type { Asset } from "@/lib/platform/base/asset";
import type { ModuleId } from "@/lib/platform/base/manifests";
import { RARITIES } from "@/lib/platform/base/rarity";
import { UnknownItem } from "./unknown-item";

interface Props {
  catalog: Catalog;
  /** Every filter of the page, as in its URL. */
  query: AnyItemQuery & Record<string, unknown>;
  withType?: boolean;
  /** The modules whose assets the list may hold. Each is offered as a type. */
  modules?: readonly ModuleId[];
  forStaff?: boolean;
  /** Set if the page found something that the catalog does not know, such as a retired card. */
  hasMatches?: boolean;
  /** Whether the page names this item even to a viewer who has not found it, as the shop does. */
  isOffered?: (asset: Asset) => boolean;
  /** A control set beside the form, which stays in view when the filters are folded. */
  aside?: ReactNode;
  /** The page's own filters. */
  children?: ReactNode;
}

const activeIn = (query: Props["query"]) =>
  Object.keys(query).filter((name) => query[name] && name !== "after");

export function ItemFilters({
  catalog,
  query,
  withType = true,
  modules = [],
  forStaff = false,
  hasMatches = false,
  isOffered,
  aside,
  children,
}: Props) {
  const t = useTranslations();
  const groups = [...catalog.groups.values()].filter((group) =>
    mayKnowGroup(NOTHING_DISCOVERED, group),
  );
  const form = (
    <FilterForm className="grid grid-cols-[1fr_auto] gap-2 text-sm max-sm:has-aria-expanded:grid-cols-2 sm:grid-cols-3 lg:grid-cols-5">
      <SearchField label={t("common.searchItems")} defaultValue={query.q} />
      <MoreFilters active={activeIn(query).filter((name) => name !== "q").length}>
        <SerializedSelect
          name="collection"
          label={t("filters.collection")}
          defaultValue={query.collection}
          options={serialize([
            ["", t("filters.anyCollection")],
            ...groups.map(({ id, name }) => [id, unstyled(name)] as const),
          ])}
        />
        <SerializedSelect
          name="rarity"
          label={t("filters.rarity")}
          defaultValue={query.rarity}
          options={serialize([
            ["", t("filters.anyRarity")],
            ...RARITIES.map((rarity) => [rarity, t(`rarity.${rarity}`)] as const),
          ])}
        />
        {withType && (
          <SerializedSelect
            name="type"
            label={t("filters.type")}
            defaultValue={query.type}
            options={serialize([
              ["", t("filters.anyType")],
              ...ITEM_TYPES.map((type) => [type, t(`filters.types.${type}`)] as const),
              ...modules.map((id) => [id, t(`${id}.module.name`)] as const),
            ])}
          />
        )}
        {children}
      </MoreFilters>
    </FilterForm>
  );
  return (
    <>
      {aside ? (
        <div className="grid grid-cols-[1fr_auto] gap-2 max-sm:[&_[aria-expanded]]:px-2">
          {form}
          {aside}
        </div>
      ) : (
        form
      )}
      {!hasMatches && <UnknownItem search={query.q} {...{ forStaff, isOffered }} />}
    </>
  );
}

export function ClearFilters({ query }: Pick<Props, "query">) {
  const t = useTranslations("common");
  const active = activeIn(query);
  if (active.length === 0) return null;
  return (
    <QueryLink
      set={Object.fromEntries([...active, "after"].map((name) => [name, null]))}
      className="button"
    >
      {t("clearFilters")}
    </QueryLink>
  );
}
