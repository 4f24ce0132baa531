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

export function leadsTo({ href, within = [], except = [] }: NavItem, pathname: string): boolean {
  const isUnder = (path: string) => `${pathname}/`.startsWith(`${path}/`);
  return [href, ...within].some(isUnder) && !except.some(isUnder);
}

type Props = ComponentProps<typeof ScrollRow> & { items: NavItem[]; current?: string | undefined };

/** Links, with the one that leads to this page marked, or else the one that leads to `current`. */
export function NavRow({ items, current, ...row }: Props) {
  const pathname = usePathname();
  return (
    <ScrollRow {...row}>
      {items.map((item) => (
        <Link
          key={item.href}
          href={item.href}
          aria-current={leadsTo(item, current ?? pathname) ? "page" : undefined}
        >
          {item.label}
        </Link>
      ))}
    </ScrollRow>
  );
}
