import { ChevronLeft, ChevronRight } from "lucide-react";
import { useTranslations } from "next-intl";
import { useEffect, useRef } from "react";
import { IconButton } from "@/components/ui/icon-button";
import { styled } from "@/components/ui/markup";
import { replaceQuery } from "@/components/ui/query";
import { StyledText } from "@/components/ui/styled-text";
import type { EntryKind } from "@/lib/content/config/renames";
import { useEditor } from "../draft/editor-context";
import { entryName } from "../fields/choices";
import { ProblemMark } from "../fields/problem-list";
import { EntryArt } from "./entry-preview";
import type { Listed } from "./use-listed-entries";

export function ListPager({ listed: { page, pages } }: { listed: Listed }) {
  const t = useTranslations("common");
  return (
    pages > 1 && (
      <nav
        aria-label={t("pages")}
        className="flex items-center justify-center gap-3 p-2 text-sm font-bold tabular-nums"
      >
        <IconButton
          label={t("previous")}
          icon={ChevronLeft}
          disabled={page === 1}
          onClick={() => replaceQuery({ page: page - 1 })}
        />
        {t("pageOf", { page, pages })}
        <IconButton
          label={t("next")}
          icon={ChevronRight}
          disabled={page === pages}
          onClick={() => replaceQuery({ page: page + 1 })}
        />
      </nav>
    )
  );
}

export function EntryRows({
  kind,
  listed,
  opened,
}: {
  kind: EntryKind;
  listed: Listed;
  opened: string;
}) {
  const t = useTranslations("editor");
  const { files } = useEditor();
  const rows = useRef<HTMLUListElement>(null);
  useEffect(() => {
    const list = rows.current;
    const row = list?.querySelector<HTMLElement>("[aria-current]");
    const top = (row?.offsetTop ?? 0) - (list?.scrollTop ?? 0);
    if (list && (top < 0 || top + (row?.clientHeight ?? 0) > list.clientHeight))
      list.scrollTop += top - list.clientHeight / 3;
  }, [opened, listed.page]);
  return (
    <div className="panel overflow-hidden">
      <ul
        ref={rows}
        aria-label={t(`section.${kind}`)}
        className="relative divide-y divide-seam/50 overflow-y-auto @3xl:max-h-[calc(100dvh-10rem)]"
      >
        {listed.shown.map((id) => (
          <li key={id}>
            <button
              type="button"
              aria-current={id === opened || undefined}
              onClick={() => replaceQuery({ id, page: null, line: null })}
              className="flex min-h-12 w-full cursor-pointer items-center gap-2.5 px-2.5 py-1 text-left -outline-offset-2 hover:bg-leather/60 @3xl:aria-[current]:bg-leather"
            >
              <EntryArt kind={kind} id={id} className="[--zoom:1]" />
              <span className="min-w-0 grow">
                <span className="block truncate text-sm font-bold">
                  <StyledText text={styled(entryName(files, kind, id))} />
                </span>
                <span className="block truncate font-mono text-xs text-muted">{id}</span>
              </span>
              <ProblemMark problems={listed.problems.get(id)} />
            </button>
          </li>
        ))}
      </ul>
      <ListPager listed={listed} />
    </div>
  );
}
