import { Images, Table } from "lucide-react";
import { useTranslations } from "next-intl";
import { SearchField, Select } from "@/components/ui/fields";
import { replaceQuery } from "@/components/ui/query";
import type { EntryKind } from "@/lib/content/config/renames";
import { useEditor } from "../draft/editor-context";
import { useWhereabouts } from "../draft/sections";
import { entryChoices } from "../fields/choices";
import { useTyping } from "../fields/use-typing";
import { NewEntryButton } from "./new-entry";

export function EntryFilters({ kind }: { kind: EntryKind }) {
  const t = useTranslations("editor");
  const { files } = useEditor();
  const { search, group, isTable } = useWhereabouts();
  const find = (q: string) => replaceQuery({ q, page: null, id: null });
  const typing = useTyping(search, find, () => true);
  return (
    <div className="flex flex-wrap gap-2">
      <SearchField label={t("search")} {...typing} className="flex-1 basis-40 @3xl:max-w-64" />
      {kind === "cards" && (
        <>
          <Select
            label={t("collectionFilter")}
            value={group}
            onChange={({ target }) => replaceQuery({ group: target.value, page: null, id: null })}
            className="flex-1 basis-40 @3xl:max-w-64"
            options={[
              ["", t("allCollections")],
              ...entryChoices(files, "groups").map(({ value, name }) => [value, name] as const),
            ]}
          />
          <button
            type="button"
            aria-pressed={isTable}
            onClick={() => replaceQuery({ table: isTable ? null : 1 })}
            className="button aria-pressed:border-thread aria-pressed:bg-leather"
          >
            <Table size={16} /> {t("table")}
          </button>
          <button type="button" onClick={() => replaceQuery({ pictures: 1 })} className="button">
            <Images size={16} /> {t("fromPictures")}
          </button>
        </>
      )}
      <NewEntryButton kind={kind} group={group} className="ml-auto" />
    </div>
  );
}
