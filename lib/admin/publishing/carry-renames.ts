import { assetPairsOf, pairsOf, type Rename } from "@/lib/content/config/renames";
import { renameAssets } from "@/lib/core/ledger/register-assets";
import { renameNews } from "@/lib/core/news/rename-news";
import { lockEveryPlayer, renameWornTitles } from "@/lib/core/players/lock-players";
import { renameProgress } from "@/lib/core/progression/rename-progress";
import { renameStandings } from "@/lib/features/leaderboards/refresh";
import { renameWaitingGrants } from "@/lib/link/game-commands/console-grants";
import type { Tx } from "@/lib/platform/db/database";

/**
 * The extra renames that move a deleted entry's data out of the way. If `pig` is renamed to `hog`,
 * players may still hold copies of a deleted `hog`. Those are renamed to `hog-retired-<version>`,
 * so that they do not turn into the renamed card.
 */
export function retirements(renames: readonly Rename[], version: number): Rename[] {
  const freed = new Set(renames.map(({ kind, from }) => `${kind} ${from}`));
  return renames
    .filter(({ kind, to }) => !freed.has(`${kind} ${to}`))
    .map(({ kind, to }) => ({ kind, from: to, to: `${to}-retired-${version}` }));
}

/**
 * Moves everything stored under the old ids to the new ones. Returns the renames that a rollback
 * has to undo.
 */
export async function carryRenames(tx: Tx, renames: readonly Rename[], version: number) {
  if (renames.length === 0) return [];
  await lockEveryPlayer(tx);
  const retired = retirements(renames, version);
  const all = [...renames, ...retired];
  const taken = new Set([
    ...(await renameAssets(tx, assetPairsOf(all))),
    ...(await renameProgress(tx, all)),
  ]);
  await renameWornTitles(tx, pairsOf(all, "titles"));
  await renameStandings(tx, pairsOf(all, "groups"));
  await renameNews(tx, all);
  await renameWaitingGrants(tx, all);
  const hadRows = (one: Rename) =>
    taken.has(one.to) || assetPairsOf([one]).some(([, asset]) => taken.has(asset));
  return [...renames, ...retired.filter(hadRows)];
}
