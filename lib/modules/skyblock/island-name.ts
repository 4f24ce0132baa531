import { naming, shownName, type translatorFor } from "@/module-kit/site";

export interface Nameable {
  name: string | null;
  owner: { name: string; tag: string | null };
}

/** Plain text that a player may have written. An island with no name goes by its owner's. */
export const islandName = (t: ReturnType<typeof translatorFor>, island: Nameable): string =>
  island.name ?? t("skyblock.pages.islandOf", naming(shownName(island.owner)));
