"use client";

import { usePathname } from "next/navigation";
import type { ComponentProps } from "react";
import { Link } from "@/components/ui/link";
import { ScrollRow } from "@/components/ui/scroll-row";

export interface NavItem {
  href: string;
  label: string;
  /** The link is marked as current under `href` and `within`, but never under `except`. */
  within?: string[];
  except?: string[];
}

/** Links, with the one that leads to this page marked. */
export function NavRow({ items, ...row }: ComponentProps<typeof ScrollRow> & { items: NavItem[] }) {
  const pathname = `${usePathname()}/`;
  const isUnder = (path: string) => pathname.startsWith(`${path}/`);
  const isCurrent = ({ href, within = [], except = [] }: NavItem) =>
    [href, ...within].some(isUnder) && !except.some(isUnder);
  return (
    <ScrollRow {...row}>
      {items.map((item) => (
        <Link key={item.href} href={item.href} aria-current={isCurrent(item) ? "page" : undefined}>
          {item.label}
        </Link>
      ))}
    </ScrollRow>
  );
}
