"use client";

import { useTranslations } from "next-intl";
import { NavRow } from "./nav-row";

interface Props {
  tabs: readonly (readonly [href: string, text: string])[];
  /** The tab to mark, if it is not the one that the address is under. */
  current?: string | undefined;
  /** Tells this row from another on the same page. */
  label?: string;
}

/** The pages of one section. */
export function Tabs({ tabs, current, label: name }: Props) {
  const t = useTranslations("shell");
  const below = (href: string) =>
    tabs.map(([other]) => other).filter((other) => other.startsWith(`${href}/`));
  return (
    <NavRow
      aria-label={name ?? t("sections")}
      current={current}
      className="segmented justify-self-start *:shrink-0 *:-outline-offset-2"
      items={tabs.map(([href, label]) => ({ href, label, except: below(href) }))}
    />
  );
}
