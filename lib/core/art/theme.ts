import type { Catalog } from "@/lib/content/catalog/catalog";

export const BACKDROPS = ["meadow", "night", "ocean", "nether", "end", "halloween"] as const;

/** Gives collections with common ids a fitting backdrop, without a `backdrop` in the config. */
const BACKDROP_BY_GROUP_ID: [RegExp, string][] = [
  [/^(nature|animaux|animals?|passive|overworld)$/i, "meadow"],
  [/^(monstres?|monsters?|hostiles?|nuit)$/i, "night"],
  [/^(oc[eé]ans?|sea|mer|aquatic|aquatique)$/i, "ocean"],
  [/^the_(?=end$)/i, "end"],
];

export const defaultTheme = (groupId: string): string =>
  BACKDROP_BY_GROUP_ID.find(([pattern]) => pattern.test(groupId))?.[1] ?? groupId.toLowerCase();

export const themeOf = (catalog: Catalog, groupId: string): string =>
  catalog.groups.get(groupId)?.backdrop?.toLowerCase() ?? defaultTheme(groupId);
