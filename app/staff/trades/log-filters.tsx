"use client";

import { useTranslations } from "next-intl";
import { NameSuggestions } from "@/components/players/name-suggestions";
import { Field, SelectField } from "@/components/ui/fields";
import { FilterForm } from "@/components/ui/filter-form";
import { MoreFilters } from "@/components/ui/more-filters";
import { deserialize, type Serialized } from "@/components/ui/serialized";
import type { LogQuery } from "@/lib/contracts/protocol/operations";

interface Props {
  query: LogQuery;
  kindLabel: string;
  kinds: Serialized<(readonly [value: string, text: string])[]>;
}

export function LogFilters({ query, kindLabel, kinds }: Props) {
  const t = useTranslations("staff");
  const field = (name: "player" | "with" | "item" | "from" | "until", type = "search") => (
    <Field
      name={name}
      type={type}
      label={t(name)}
      defaultValue={query[name]}
      list={name === "player" || name === "with" ? "players" : undefined}
      maxLength={name === "item" ? 100 : 40}
      autoComplete="off"
    />
  );
  return (
    <>
      <FilterForm className="grid grid-cols-2 gap-2 text-sm sm:grid-cols-3 lg:grid-cols-6">
        {field("player")}
        <MoreFilters
          active={Object.keys(query).filter((name) => name !== "player" && name !== "after").length}
        >
          {field("with")}
          {field("item")}
          <SelectField
            name="kind"
            label={kindLabel}
            defaultValue={query.kind}
            options={deserialize(kinds)}
          />
          {field("from", "date")}
          {field("until", "date")}
        </MoreFilters>
      </FilterForm>
      <NameSuggestions id="players" />
    </>
  );
}
