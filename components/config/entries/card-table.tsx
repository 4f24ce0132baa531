import { useTranslations } from "next-intl";
import { Fragment, useState } from "react";
import { EmptyState } from "@/components/ui/page";
import { replaceQuery } from "@/components/ui/query";
import { LANGUAGES } from "@/lib/content/catalog/schema/translations";
import { isSection } from "@/lib/content/config/edit/data";
import { entriesOf } from "@/lib/content/config/edit/entry-list";
import { useEditor } from "../draft/editor-context";
import { TableRow } from "../fields/field-frame";
import { childOf, useFieldTexts } from "../fields/field-node";
import { ProblemMark } from "../fields/problem-list";
import { SchemaField } from "../fields/schema-field";
import { TranslationField } from "../fields/translation-field";
import { BulkBar } from "./bulk-bar";
import { entryNode } from "./entry-node";
import { ListPager } from "./entry-rows";
import type { Listed } from "./use-listed-entries";

const COLUMNS = {
  number: "w-20",
  name: "min-w-48",
  group: "w-44",
  rarity: "w-40",
  entity: "w-52",
  secret: "w-16",
};

/** A table for editing many cards at once. */
export function CardTable({ listed }: { listed: Listed }) {
  const t = useTranslations("editor");
  const textsOf = useFieldTexts();
  const { files, catalog } = useEditor();
  const cards = entriesOf(files, "cards");
  const languages = LANGUAGES.filter((language) => catalog?.translations[language]);
  const translatedAfter = (key: string) => (key === "name" ? languages : []);
  const [ticked, setTicked] = useState<ReadonlySet<string>>(new Set());
  const selected = new Set(listed.ids.filter((id) => ticked.has(id)));
  const toggle = (id: string) =>
    setTicked(
      new Set(selected.has(id) ? [...selected].filter((one) => one !== id) : [...selected, id]),
    );
  // The rows keep their order while the focus is in the table. Otherwise a half-typed number or
  // name could move its row off the page.
  const [held, hold] = useState<readonly string[] | null>(null);
  const rows = held?.filter((id) => cards.ids.includes(id)) ?? listed.shown;
  const areAllSelected = selected.size === listed.ids.length;
  if (rows.length === 0) return <EmptyState title={t("noMatch")} />;
  return (
    <div className="panel">
      <BulkBar selected={selected} />
      <div className="relative overflow-x-auto">
        <table className="data-table min-w-[60rem] [&_.input]:min-h-9 [&_.input]:px-2 [&_td]:py-1">
          <thead>
            <tr>
              <th className="w-10 text-center">
                <input
                  type="checkbox"
                  aria-label={t("selectAll", { count: listed.ids.length })}
                  checked={areAllSelected}
                  onChange={() => setTicked(new Set(areAllSelected ? [] : listed.ids))}
                  className="size-4 align-middle"
                />
              </th>
              <th className="w-28 sm:w-52">{t("id")}</th>
              {Object.entries(COLUMNS).map(([key, width]) => (
                <Fragment key={key}>
                  <th className={width}>{textsOf(["cards", key]).label}</th>
                  {translatedAfter(key).map((language) => (
                    <th key={language} className="min-w-40">
                      {t(`translations.in.${language}`)}
                    </th>
                  ))}
                </Fragment>
              ))}
            </tr>
          </thead>
          <tbody
            onFocus={() => hold(rows)}
            onBlur={({ currentTarget, relatedTarget }) =>
              !currentTarget.contains(relatedTarget) && hold(null)
            }
          >
            {rows.map((id) => (
              <tr
                key={id}
                className={`has-[[role=alert]]:[&>td:nth-child(n+3)]:align-top ${selected.has(id) ? "bg-leather/60" : ""}`}
              >
                <td className="text-center">
                  <input
                    type="checkbox"
                    aria-label={t("select", { id })}
                    checked={selected.has(id)}
                    onChange={() => toggle(id)}
                    className="size-4 align-middle"
                  />
                </td>
                <th scope="row">
                  <button
                    type="button"
                    title={listed.problems.get(id)?.[0]?.message}
                    onClick={() => replaceQuery({ id, table: null, page: null })}
                    className="flex cursor-pointer items-center gap-1.5 text-left font-mono text-xs font-normal wrap-anywhere text-muted hover:text-accent hover:underline"
                  >
                    {id} <ProblemMark problems={listed.problems.get(id)} />
                  </button>
                </th>
                <TableRow value={id}>
                  {Object.keys(COLUMNS).map((key) => (
                    <Fragment key={key}>
                      <td>
                        {isSection(cards.read(id)) && (
                          <SchemaField node={childOf(entryNode("cards", id), key)} />
                        )}
                      </td>
                      {translatedAfter(key).map((language) => (
                        <td key={language}>
                          <TranslationField
                            of={childOf(entryNode("cards", id), key)}
                            language={language}
                            subject={`${textsOf(["cards", key]).label}, ${id}`}
                            isOffered
                          />
                        </td>
                      ))}
                    </Fragment>
                  ))}
                </TableRow>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <ListPager listed={listed} />
    </div>
  );
}
