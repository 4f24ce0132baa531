import type { Catalog } from "@/lib/content/catalog/catalog";

export const BACKDROPS = ["meadow", "night", "ocean", "nether", "end", "halloween"] as const;

/** So that a server's own collections get a fitting backdrop without asking for it. */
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
