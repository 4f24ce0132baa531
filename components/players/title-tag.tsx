"use client";

import { createContext, use, useMemo, type ReactNode } from "react";
import type { Styled } from "@/components/ui/markup";
import { deserialize, type Serialized } from "@/components/ui/serialized";
import { showing } from "@/components/ui/styled-text";

type TitleNames = [id: string, name: Styled][];

const Titles = createContext<TitleNames>([]);

/**
 * Sends the titles' names to the browser once, so that each player's data needs only a title id.
 */
export function TitlesProvider({
  names,
  children,
}: {
  names: Serialized<TitleNames>;
  children: ReactNode;
}) {
  return <Titles value={useMemo(() => deserialize(names), [names])}>{children}</Titles>;
}

export function TitleTag({ id, className = "text-xs" }: { id: string | null; className?: string }) {
  const name = use(Titles).find(([known]) => known === id)?.[1];
  return name && <span className={`title-tag ${className}`} {...showing(name)} />;
}
