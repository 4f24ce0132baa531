"use client";

import { ChevronLeft, ChevronRight } from "lucide-react";
import { useSearchParams } from "next/navigation";
import { useTranslations } from "next-intl";
import type { ComponentProps } from "react";
import { QueryLink } from "./query-link";

type PageLink = Pick<
  ComponentProps<typeof QueryLink>,
  "set" | "onClick" | "replace" | "scroll" | "prefetch"
>;

interface Props {
  page: number;
  pages: number;
  linkTo?: (page: number) => PageLink;
}

export function Pager({ page, pages, linkTo = (to) => ({ set: { page: to } }) }: Props) {
  const t = useTranslations("common");
  // At either end the link stays, disabled, so that it keeps the keyboard's focus.
  const arrow = (to: number) => {
    const exists = to >= 1 && to <= pages;
    return {
      ...linkTo(exists ? to : page),
      "aria-disabled": !exists,
      className: "button button-icon",
    };
  };
  return (
    <nav aria-label={t("pages")} className="flex items-center justify-center gap-4">
      <QueryLink rel="prev" aria-label={t("previous")} {...arrow(page - 1)}>
        <ChevronLeft size={20} />
      </QueryLink>
      <p aria-live="polite" className="min-w-28 text-center text-sm font-bold tabular-nums">
        {t("pageOf", { page, pages })}
      </p>
      <QueryLink rel="next" aria-label={t("next")} {...arrow(page + 1)}>
        <ChevronRight size={20} />
      </QueryLink>
    </nav>
  );
}

/** For lists paged by a cursor, which have no page numbers. */
export function CursorPager({ next, name = "after" }: { next: string | null; name?: string }) {
  const t = useTranslations("common");
  const isFirst = !useSearchParams().has(name);
  if (isFirst && !next) return null;
  return (
    <nav aria-label={t("pages")} className="flex justify-center gap-2">
      {!isFirst && (
        <QueryLink scroll set={{ [name]: null }} className="button">
          {t("first")}
        </QueryLink>
      )}
      {next && (
        <QueryLink scroll set={{ [name]: next }} className="button">
          {t("more")} <ChevronRight size={18} />
        </QueryLink>
      )}
    </nav>
  );
}
