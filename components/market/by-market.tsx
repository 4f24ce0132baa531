"use client";

import { usePathname } from "next/navigation";
import { useEffect, type ReactNode } from "react";

/** These pages serve every market, so they keep the tabs of the one that the player came from. */
const COMMON_PAGES = /^\/market\/(?:mine|history)/;

let cameFrom = 0;

interface Props {
  /** The addresses under which each market lies. The first market takes all other addresses. */
  paths: string[][];
  /** What to show in each market. */
  choices: ReactNode[];
}

/** A layout is not rendered again as its pages change, so the browser has to make this choice. */
export function ByMarket({ paths, choices }: Props) {
  const pathname = usePathname();
  const found = paths.findIndex((own) => own.some((path) => `${pathname}/`.startsWith(`${path}/`)));
  const index = COMMON_PAGES.test(pathname) ? cameFrom : Math.max(0, found);
  useEffect(() => {
    cameFrom = index;
  }, [index]);
  return choices[index];
}
