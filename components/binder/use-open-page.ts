import { useEffect, useMemo } from "react";
import { preloadPicture } from "@/components/ui/preload";
import { backAddress } from "@/lib/core/art/addresses";
import { batchAround, CARDS_PER_PAGE, pagesNear, type Layout } from "@/lib/core/binder/layouts";
import { batchAddress, load, useLoaded, type BinderSource } from "./binder-source";
import type { PocketView } from "./pocket-view";
import { useLatest } from "./use-latest";

export interface Pockets {
  source: BinderSource;
  /** The batch that came with the page, and the index of a pocket in it. */
  batch: PocketView[];
  index: number;
  total: number;
}

/** Loading ahead waits this long, so that it does not delay the page that was just turned to. */
const DRAWING_MS = 100;

const pageOf = (layout: Layout, batch: PocketView[], offset: number) =>
  batch.slice(offset, offset + CARDS_PER_PAGE[layout]);

/**
 * The page that begins at the pocket `start`. The pages around it are loaded ahead, with their
 * pictures. If a reader outruns that, the previous page is returned until theirs has come.
 */
export function useOpenPage({ source, batch: sent, index, total }: Pockets, start: number) {
  const { layout } = source;
  const sentStart = batchAround(layout, index).start;

  const first = batchAround(layout, start).start;
  const address = first === sentStart ? null : batchAddress(source, first);
  const loaded = useLoaded<PocketView[]>(source, address);
  const holding = address ? loaded : sent;
  const page = useMemo(
    () => holding && { start, pockets: pageOf(layout, holding, start - first) },
    [holding, layout, start, first],
  );

  useEffect(() => {
    async function prepare(near: number) {
      const from = batchAround(layout, near).start;
      const batch =
        from === sentStart ? sent : await load<PocketView[]>(source, batchAddress(source, from));
      for (const { art, rarity } of pageOf(layout, batch ?? [], near - from))
        preloadPicture(art ?? backAddress(rarity ?? null));
    }
    const timer = setTimeout(() => {
      for (const near of pagesNear(layout, start, total)) void prepare(near);
    }, DRAWING_MS);
    return () => clearTimeout(timer);
  }, [source, layout, sent, sentStart, start, total]);

  return { start, pockets: [], ...useLatest(page), isLate: !page };
}
