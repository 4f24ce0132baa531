import { eq, inArray } from "drizzle-orm";
import { assetPairsOf, pairsOf, type Rename } from "@/lib/content/config/renames";
import type { Tx } from "@/lib/platform/db/database";
import { renameValues } from "@/lib/platform/db/rename-values";
import { news } from "./tables";

export async function renameNews(tx: Tx, renames: readonly Rename[]): Promise<void> {
  const aboutGroups = inArray(news.kind, ["milestone", "collection", "holo"]);
  await renameValues(tx, news.subject, assetPairsOf(renames), eq(news.kind, "pull"));
  await renameValues(tx, news.subject, pairsOf(renames, "groups"), aboutGroups);
  await renameValues(tx, news.subject, pairsOf(renames, "objectives"), eq(news.kind, "objective"));
}
