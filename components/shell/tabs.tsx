"use client";

import { useTranslations } from "next-intl";
import { NavRow } from "./nav-row";

/** The pages of one section. */
export function Tabs({ tabs }: { tabs: readonly (readonly [href: string, text: string])[] }) {
  const t = useTranslations("shell");
  const below = (href: string) =>
    tabs.map(([other]) => other).filter((other) => other.startsWith(`${href}/`));
  return (
    <NavRow
      aria-label={t("sections")}
      className="segmented justify-self-start *:shrink-0 *:-outline-offset-2"
      items={tabs.map(([href, label]) => ({ href, label, except: below(href) }))}
    />
  );
}
