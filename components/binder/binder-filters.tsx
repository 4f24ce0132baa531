import { Search } from "lucide-react";
import { useTranslations } from "next-intl";
import { useState } from "react";
import { SearchField, Select } from "@/components/ui/fields";
import { FilterForm } from "@/components/ui/filter-form";
import { IconButton } from "@/components/ui/icon-button";
import type { PocketFilter } from "@/lib/core/binder/pockets";
import { RARITIES } from "@/lib/platform/base/rarity";

/** On a phone, the fields are folded behind a button unless a filter is on. */
export function BinderFilters({ filter }: { filter: PocketFilter }) {
  const t = useTranslations();
  const isActive = Boolean(filter.search || filter.show || filter.rarity);
  const [isOpen, setOpen] = useState(isActive);
  return (
    <>
      <IconButton
        label={t("common.filters")}
        icon={Search}
        aria-expanded={isOpen}
        onClick={() => setOpen(!isOpen)}
        className={`sm:hidden ${isActive ? "border-accent text-accent" : ""}`}
      />
      <FilterForm
        className={`grid w-full grid-cols-2 gap-2 text-sm max-sm:order-last sm:mr-auto sm:w-auto sm:grid-cols-[11rem_auto_auto] ${isOpen ? "" : "max-sm:hidden"}`}
      >
        <SearchField
          label={t("binder.search")}
          defaultValue={filter.search}
          className="max-sm:col-span-2"
        />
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
      </FilterForm>
    </>
  );
}
