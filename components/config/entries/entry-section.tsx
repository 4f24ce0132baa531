import { ChevronLeft } from "lucide-react";
import { useTranslations } from "next-intl";
import { useState } from "react";
import { DidYouMean } from "@/components/ui/did-you-mean";
import { EmptyState } from "@/components/ui/page";
import { replaceQuery } from "@/components/ui/query";
import { entriesOf } from "@/lib/content/config/edit/entry-list";
import { shapeOfFile } from "@/lib/content/config/field-shapes";
import type { EntryKind } from "@/lib/content/config/renames";
import { useEditor } from "../draft/editor-context";
import { useWhereabouts } from "../draft/sections";
import { SchemaFields } from "../fields/schema-field";
import { CardTable } from "./card-table";
import { EntryFilters } from "./entry-filters";
import { EntryForm } from "./entry-form";
import { EntryRows } from "./entry-rows";
import { useListedEntries } from "./use-listed-entries";

const ObjectiveCounts = () => (
  <div className="panel p-4">
    <SchemaFields
      node={{
        shape: shapeOfFile("objectives"),
        place: ["objectives"],
        names: ["objectives"],
        owner: 1,
      }}
      keys={["daily_count", "weekly_count"]}
      hasOwnProblems={false}
    />
  </div>
);

/**
 * Shows the list of entries beside the open entry's form, or only one of them if space is short.
 */
export function EntrySection({ kind }: { kind: EntryKind }) {
  const t = useTranslations("editor");
  const { id, isTable } = useWhereabouts();
  const list = entriesOf(useEditor().files, kind);
  const listed = useListedEntries(kind);
  const isChosen = id !== null && list.ids.includes(id);
  // With no id in the address, the first entry is open. Typing in it may move it down the list
  // before the address gets its id, so `focused` keeps it open meanwhile.
  const [focused, setFocused] = useState<string | null>(null);
  const opened = isChosen ? id : (list.ids.find((one) => one === focused) ?? listed.shown[0]);
  const hasTable = isTable && kind === "cards" && list.ids.length > 0;
  return (
    <div className="grid grid-cols-1 gap-4">
      <div className={`grid grid-cols-1 gap-4 ${isChosen && !hasTable ? "@max-3xl:hidden" : ""}`}>
        {kind === "objectives" && <ObjectiveCounts />}
        <EntryFilters kind={kind} />
        <DidYouMean names={listed.suggestions} onPick={(q) => replaceQuery({ q })} />
      </div>
      {hasTable ? (
        <CardTable listed={listed} />
      ) : opened === undefined ? (
        <EmptyState
          title={t(list.ids.length > 0 ? "noMatch" : `${kind}.none`)}
          lead={list.ids.length === 0 && t(`${kind}.about`)}
        />
      ) : (
        <div className="grid grid-cols-1 items-start gap-4 @3xl:grid-cols-[16rem_minmax(0,1fr)]">
          <div className={`top-20 @3xl:sticky ${isChosen ? "@max-3xl:hidden" : ""}`}>
            <EntryRows kind={kind} listed={listed} opened={opened} />
          </div>
          <div
            onFocus={() => {
              if (isChosen) return;
              setFocused(opened);
              replaceQuery({ id: opened });
            }}
            onBlur={() => setFocused(null)}
            className={`grid grid-cols-1 gap-3 ${isChosen ? "" : "@max-3xl:hidden"}`}
          >
            <button
              type="button"
              className="button justify-self-start pl-2 @3xl:hidden"
              onClick={() => replaceQuery({ id: null, line: null })}
            >
              <ChevronLeft size={18} /> {t("backToList")}
            </button>
            <EntryForm key={opened} kind={kind} id={opened} />
          </div>
        </div>
      )}
    </div>
  );
}
