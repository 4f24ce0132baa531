import { styled, styledLines, type Styled } from "@/components/ui/markup";
import type { Catalog } from "@/lib/content/catalog/catalog";
import { artAddress } from "@/lib/core/art/gallery";
import { batchAround, type Layout } from "@/lib/core/binder/layouts";
import type { Pocket } from "@/lib/core/binder/pockets";
import { cardAsset } from "@/lib/platform/base/asset";
import type { Rarity } from "@/lib/platform/base/rarity";

/** A pocket as it is sent to the browser. Anything that the viewer may not know is omitted. */
export interface PocketView {
  number: number;
  rarity?: Rarity;
  id?: string;
  name?: Styled;
  description?: Styled;
  secret?: true;
  art?: string;
  owned?: number;
  /** In the classic binder, the holo copies. If there are any, `art` is the holo's. */
  holos?: number;
}

export function toPocketView(
  catalog: Catalog,
  { number, card, rarity, owned, holos }: Pocket,
  { holo, withDescription }: { holo: boolean; withDescription: boolean },
): PocketView {
  const best = card && cardAsset(card.id, holo || holos !== undefined);
  return {
    number,
    ...(rarity && { rarity }),
    ...(card && { id: card.id, name: styled(card.name) }),
    ...(card?.secret && { secret: true }),
    ...(card && withDescription && { description: styledLines(card.description) }),
    ...(best && owned !== null && { owned, art: artAddress(catalog, best) }),
    ...(holos && { holos }),
  };
}

/** The batch of `pockets` that holds the one at `index`. */
export function batchView(
  catalog: Catalog,
  pockets: readonly Pocket[],
  { layout, holo, index }: { layout: Layout; holo: boolean; index: number },
): PocketView[] {
  const { start, end } = batchAround(layout, index);
  const options = { holo, withDescription: layout !== "grid" };
  return pockets.slice(start, end).map((pocket) => toPocketView(catalog, pocket, options));
}
