import type { Catalog } from "@/module-kit/files";
import { distinct } from "@/module-kit/shared";
import { USUAL_PACK } from "./rewards";
import type { WrittenSettings } from "./schema";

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

/** The packs that rewards name and that the catalog does not have. */
export function missingPacks(catalog: Pick<Catalog, "packs">, file: WrittenSettings): string[] {
  const named = [
    ...Object.values(file.quests).flatMap(({ rewards }) =>
      rewards.flatMap(({ pack }) => pack ?? []),
    ),
    ...Object.values(file.milestones).flatMap(({ packs }) => Object.keys(packs)),
  ];
  return distinct(named).filter((pack) => !isUsualPack(pack) && !packFor(catalog, pack));
}
