import { useTranslations } from "next-intl";
import { SearchField } from "@/components/ui/fields";
import { replaceQuery } from "@/components/ui/query";
import { useWhereabouts } from "../draft/sections";
import { useTyping } from "../fields/use-typing";

export function SettingsSearch({ label }: { label: string }) {
  const { search } = useWhereabouts();
  const find = (q: string) => replaceQuery({ q, key: null });
  return <SearchField label={label} {...useTyping(search, find, () => true)} />;
}

/** It is always in the page, so that a screen reader announces each new count. */
export function MatchCount({ count }: { count: number }) {
  const t = useTranslations("editor.settings");
  const search = useWhereabouts().search.trim();
  return (
    <p role="status" className={search ? "text-sm wrap-anywhere text-muted" : "sr-only"}>
      {search && t("matches", { count, search })}
    </p>
  );
}
