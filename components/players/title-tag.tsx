"use client";

import { createContext, use, useMemo, type ReactNode } from "react";
import type { Styled } from "@/components/ui/markup";
import { unpack, type Packed } from "@/components/ui/packed";
import { showing } from "@/components/ui/styled-text";

type TitleNames = [id: string, name: Styled][];

const Titles = createContext<TitleNames>([]);

/** Sends the titles' names once, so that a player only needs to carry an id. */
export function TitlesProvider({
  names,
  children,
}: {
  names: Packed<TitleNames>;
  children: ReactNode;
}) {
  return <Titles value={useMemo(() => unpack(names), [names])}>{children}</Titles>;
}

export function TitleTag({ id, className = "text-xs" }: { id: string | null; className?: string }) {
  const name = use(Titles).find(([known]) => known === id)?.[1];
  return name && <span className={`title-tag ${className}`} {...showing(name)} />;
}
