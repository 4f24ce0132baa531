import { useTranslations } from "next-intl";
import { SearchField, Select } from "@/components/ui/fields";
import { FilterForm } from "@/components/ui/filter-form";
import { MoreFilters } from "@/components/ui/more-filters";
import type { PocketFilter } from "@/lib/core/binder/pockets";
import { RARITIES } from "@/lib/platform/base/rarity";

export function BinderFilters({ filter }: { filter: PocketFilter }) {
  const t = useTranslations();
  return (
    <FilterForm className="grid w-full grid-cols-2 gap-2 text-sm sm:mr-auto sm:w-auto sm:grid-cols-[11rem_auto_auto]">
      <SearchField label={t("binder.search")} defaultValue={filter.search} />
      <MoreFilters active={[filter.show, filter.rarity].filter(Boolean).length}>
        <Select
          name="show"
          label={t("binder.show")}
          defaultValue={filter.show}
          options={[
            ["", t("binder.shows.all")],
            ["missing", t("binder.shows.missing")],
            ["duplicates", t("binder.shows.duplicates")],
          ]}
        />
        <Select
          name="rarity"
          label={t("binder.rarity")}
          defaultValue={filter.rarity}
          options={[
            ["", t("binder.anyRarity")],
            ...RARITIES.map((rarity) => [rarity, t(`rarity.${rarity}`)] as const),
          ]}
        />
      </MoreFilters>
    </FilterForm>
  );
}
