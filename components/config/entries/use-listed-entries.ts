import { useMemo } from "react";
import { unstyled } from "@/components/ui/markup";
import { LANGUAGES } from "@/lib/content/catalog/schema/translations";
import { cardSlots } from "@/lib/content/config/edit/cards";
import { textIn } from "@/lib/content/config/edit/data";
import { entriesOf } from "@/lib/content/config/edit/entry-list";
import { placeOfEntry, readAt } from "@/lib/content/config/edit/places";
import { translationOf } from "@/lib/content/config/edit/translations";
import type { Problem } from "@/lib/content/config/load-config";
import type { EntryKind } from "@/lib/content/config/renames";
import { groupBy } from "@/lib/platform/base/lists";
import { matcher, nearestNames } from "@/lib/platform/base/search";
import { useEditor } from "../draft/editor-context";
import { entryIdOf, sectionOf, useWhereabouts } from "../draft/sections";
import { entryName } from "../fields/choices";

const PAGE_SIZE = 50;

export interface Listed {
  /** The ids that pass the filters, across all pages. */
  ids: readonly string[];
  shown: readonly string[];
  /** Names close to the search text, when the search finds nothing. */
  suggestions: string[];
  page: number;
  pages: number;
  problems: ReadonlyMap<string | undefined, Problem[]>;
}

/** If the address names no page, the page that holds the open entry is shown. */
export function useListedEntries(kind: EntryKind): Listed {
  const { files, problems } = useEditor();
  const { id, group, search, page: asked } = useWhereabouts();
  const { ids, suggestions } = useMemo(() => {
    const all =
      kind === "cards"
        ? cardSlots(files)
            .filter((slot) => !group || slot.group === group)
            .map((slot) => slot.id)
        : entriesOf(files, kind).ids;
    if (search.trim() === "") return { ids: all, suggestions: [] };
    const nameOf = (one: string) => unstyled(entryName(files, kind, one));
    const translatedNames = (one: string) =>
      LANGUAGES.map((language) =>
        unstyled(
          textIn(readAt(files, translationOf([...placeOfEntry(kind, one), "name"], language))),
        ),
      );
    const matches = matcher(search);
    const ids = all.filter((one) => matches([one, nameOf(one), ...translatedNames(one)].join(" ")));
    return { ids, suggestions: ids.length > 0 ? [] : nearestNames(search, all.map(nameOf)) };
  }, [files, kind, group, search]);
  const pages = Math.max(1, Math.ceil(ids.length / PAGE_SIZE));
  const page = Math.min(
    pages,
    Math.max(1, asked ?? Math.floor(ids.indexOf(id ?? "") / PAGE_SIZE) + 1),
  );
  return {
    ids,
    suggestions,
    shown: ids.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE),
    page,
    pages,
    problems: useMemo(
      () =>
        groupBy(
          problems.filter((problem) => sectionOf(problem) === kind),
          entryIdOf,
        ),
      [problems, kind],
    ),
  };
}
