"use client";

import { usePathname } from "next/navigation";
import { useEffect, useRef, type ComponentProps } from "react";
import { markHiddenEnds } from "./hidden-ends";

/** `position` identifies the current link, for a row whose links all have the same path. */
type Props = ComponentProps<"nav"> & { position?: string };

/** A row of links that may not fit a phone, kept scrolled to the current one. */
export function ScrollRow({ className = "", position, ...nav }: Props) {
  const row = useRef<HTMLElement>(null);
  const pathname = usePathname();
  useEffect(() => {
    const current = row.current?.querySelector<HTMLElement>("[aria-current]");
    if (row.current && current)
      row.current.scrollLeft =
        current.offsetLeft - (row.current.clientWidth - current.clientWidth) / 2;
    return markHiddenEnds(row.current);
  }, [pathname, position]);
  return <nav ref={row} className={`scroll-row ${className}`} {...nav} />;
}
