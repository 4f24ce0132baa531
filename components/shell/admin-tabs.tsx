"use client";

import { ChevronDown } from "lucide-react";
import { useTranslations } from "next-intl";
import { useState, type ComponentProps } from "react";
import { Tabs } from "./tabs";

/**
 * A phone shows only three of the admin's many tabs at a time. So a button beside the row unfolds
 * it into a grid of them all.
 */
export function AdminTabs(props: ComponentProps<typeof Tabs>) {
  const t = useTranslations("shell");
  const [isUnfolded, setUnfolded] = useState(false);
  const unfolded =
    "max-lg:*:[nav]:grid max-lg:*:[nav]:grid-cols-2 max-lg:*:[nav]:before:hidden max-lg:*:[nav]:after:hidden max-lg:**:[a]:justify-start sm:max-lg:*:[nav]:grid-cols-4";
  return (
    <div
      data-wide
      className={`flex min-w-0 items-start gap-2 lg:**:[a]:grow *:[nav]:flex-1 ${isUnfolded ? unfolded : ""}`}
    >
      <Tabs {...props} />
      <button
        type="button"
        aria-label={t("allSections")}
        aria-expanded={isUnfolded}
        onClick={() => setUnfolded(!isUnfolded)}
        className="button button-icon size-10.5 lg:hidden"
      >
        <ChevronDown size={18} className={isUnfolded ? "rotate-180" : ""} />
      </button>
    </div>
  );
}
