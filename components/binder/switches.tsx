"use client";

import { BookOpen, Grid3x3, RectangleVertical, Sparkles } from "lucide-react";
import { useSearchParams } from "next/navigation";
import { useTranslations } from "next-intl";
import type { QueryChanges } from "@/components/ui/query";
import { QueryLink } from "@/components/ui/query-link";
import { LAYOUT_COOKIE, LAYOUTS, type Layout } from "@/lib/core/binder/layouts";

const ICONS = { grid: Grid3x3, binder: RectangleVertical, double: BookOpen };

function remember(layout: Layout) {
  document.cookie = `${LAYOUT_COOKIE}=${layout}; path=/; max-age=31536000; samesite=lax`;
}

/** The position stays in the query, so the new layout opens at the same card. */
export function LayoutSwitch({ current, at }: { current: Layout; at: number }) {
  const t = useTranslations("binder");
  // A page number points to different cards in each layout, so it is replaced by a position.
  const place: QueryChanges = useSearchParams().has("page") ? { page: null, at } : {};
  return (
    <nav aria-label={t("layout")} className="segmented">
      {LAYOUTS.map((layout) => {
        const Icon = ICONS[layout];
        return (
          <QueryLink
            key={layout}
            replace
            set={{ layout, card: null, ...place }}
            aria-current={layout === current || undefined}
            onClick={() => remember(layout)}
          >
            <Icon size={16} />
            <span className="max-lg:sr-only">{t(`layouts.${layout}`)}</span>
          </QueryLink>
        );
      })}
    </nav>
  );
}

export function EditionSwitch({ holo }: { holo: boolean }) {
  const t = useTranslations("binder");
  return (
    <nav aria-label={t("edition")} className="segmented">
      <QueryLink set={{ holo: null, card: null }} aria-current={!holo || undefined}>
        {t("plain")}
      </QueryLink>
      <QueryLink set={{ holo: 1, card: null }} aria-current={holo || undefined}>
        <Sparkles size={15} className="holo-text max-sm:hidden" />
        {t("holo")}
      </QueryLink>
    </nav>
  );
}
