"use client";

import type { Personal } from "@/components/ui/personal";
import { QueryLink } from "@/components/ui/query-link";
import { usePersonal } from "@/components/ui/use-personal";

/** Where the signed-in player stands on a board. An unranked player has no page and no score. */
export interface Place {
  uuid: string;
  text: string;
  page?: number;
  score?: string;
}

export function OwnRank({ place }: { place: Personal<Place | null> }) {
  const { text, page, score } = usePersonal(place) ?? {};
  return (
    <div className="flex min-h-10 min-w-56 items-center md:justify-end">
      {page ? (
        <QueryLink set={{ page }} className="button border-accent/60">
          {text} <span className="font-normal text-muted">{score}</span>
        </QueryLink>
      ) : (
        <p className="text-sm text-muted">{text}</p>
      )}
    </div>
  );
}
