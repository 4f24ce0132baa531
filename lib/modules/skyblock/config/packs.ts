import type { Catalog } from "@/module-kit/site";
import { USUAL_PACK } from "./rewards";

/** Whether the text names this collection's pack. It may leave out `_pack`, and be in any case. */
export const namesPackOf = (collection: string, written: string): boolean =>
  !isUsualPack(written) &&
  [collection, `${collection}_pack`].some((id) => folded(id) === folded(written));

export const isUsualPack = (written: string) => folded(written) === USUAL_PACK;

const folded = (written: string) => written.trim().toLowerCase();

/**
 * The pack that a reward names. The usual one is that of the first collection which has a pack.
 * Undefined if it was deleted, or if the site has no pack at all.
 */
export function packFor({ packs }: Pick<Catalog, "packs">, written: string) {
  const all = [...packs.values()];
  if (isUsualPack(written)) return all[0];
  return packs.get(written) ?? all.find(({ group }) => namesPackOf(group, written));
}
