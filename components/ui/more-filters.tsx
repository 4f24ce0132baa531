"use client";

import { SlidersHorizontal } from "lucide-react";
import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";

/** Folds a filter bar's other fields away on a phone, where they would fill the screen. */
export function MoreFilters({ active, children }: { active: number; children: ReactNode }) {
  const t = useTranslations("common");
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button
        type="button"
        className="button self-end sm:hidden"
        aria-expanded={isOpen}
        onClick={() => setOpen(!isOpen)}
      >
        <SlidersHorizontal size={16} /> {t("filters")}{" "}
        {active > 0 && <span className="text-accent">{active}</span>}
      </button>
      <div className={isOpen ? "contents" : "hidden sm:contents"}>{children}</div>
    </>
  );
}
