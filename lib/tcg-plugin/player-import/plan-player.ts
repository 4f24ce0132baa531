import type { Catalog } from "@/lib/content/catalog/catalog";
import type { Holdings } from "@/lib/core/binder/rules";
import { gameOf, source, vaultOf, type Move } from "@/lib/core/ledger/rules";
import { crossedGoals, reachedGoals } from "@/lib/core/progression/achievements";
import type { Tally } from "@/lib/core/progression/activities";
import { rewardKey, type PaidReward, type Past } from "@/lib/core/progression/carry-over";
import type { Actor } from "@/lib/platform/base/actor";
import type { Asset } from "@/lib/platform/base/asset";
import { sum } from "@/lib/platform/base/lists";
import { withMilestones } from "./milestones";
import type { Destination, Totals } from "./report";
import { COUNTERS, type Completion, type PluginPlayer } from "./rows";

/** Amounts by asset or by counter. */
export type Imported = ReadonlyMap<string, number>;

/** What the site already knows about one player. */
export interface Known {
  isRegistered: boolean;
  imported: Imported;
  discovered: Holdings;
  /** The `rewardKey` of each reward already earned. The set may include other players' rewards. */
  earned: ReadonlySet<string>;
}

export interface Terms {
  catalog: Catalog;
  actor: Actor;
  copies: Destination;
}

export interface Plan extends Past {
  player: string;
  /** The player's new imported totals, or undefined if they have not changed. */
  imported: Imported | undefined;
  totals: Totals;
}

/**
 * Goals only check which cards are present, so the extra keys for dust and counters are harmless.
 */
const asHoldings = (imported: Imported) => imported as Holdings;

/**
 * The goals that `after` reaches and `before` does not. `after` must include all of `before`.
 * Computing goals is slow, so the two usual cases, a repeated import and a first one, are
 * shortcuts.
 */
function goalsGained(catalog: Catalog, before: Holdings, after: Holdings) {
  if (after.size === before.size) return [];
  return before.size === 0 ? reachedGoals(catalog, after) : crossedGoals(catalog, before, after);
}

function planRewards(catalog: Catalog, from: PluginPlayer, known: Known, imported: Imported) {
  const player = from.uuid;
  const earliestFirst = from.completions.toSorted(
    (a, b) => (a.at?.getTime() ?? Number.MAX_VALUE) - (b.at?.getTime() ?? Number.MAX_VALUE),
  );
  const reached: Completion[] = [
    ...earliestFirst.flatMap((completion) => withMilestones(catalog, completion)),
    ...goalsGained(catalog, asHoldings(known.imported), asHoldings(imported)),
  ];
  const taken = new Set<string>();
  const isNew = (reward: PaidReward) => {
    const key = rewardKey(reward);
    return !known.earned.has(key) && !taken.has(key) && taken.add(key).has(key);
  };
  const paid = reached
    .map(({ kind, subject, level, at }) => ({ player, kind, subject, level, at }))
    .filter(isNew);
  if (known.discovered.size === 0) return { paid, due: [] };
  const together = new Map([...known.discovered, ...from.cards]);
  const crossed = goalsGained(catalog, known.discovered, together);
  return { paid, due: crossed.map((goal) => ({ ...goal, player })).filter(isNew) };
}

/**
 * Plans one player's import. The rows state totals, so the player gets only the amount above what
 * earlier imports gave them.
 */
export function planPlayer(
  { catalog, actor, copies }: Terms,
  from: PluginPlayer,
  known: Known,
): Plan {
  const player = from.uuid;
  const imported = new Map(known.imported);
  const raise = (key: string, amount: number) => {
    const before = imported.get(key) ?? 0;
    imported.set(key, Math.max(before, amount));
    return Math.max(0, amount - before);
  };
  const bring = (asset: Asset, amount: number): Move => {
    const to = copies === "game" && asset !== "dust" ? gameOf(player) : vaultOf(player);
    return { from: source("imports"), to, asset, amount: raise(asset, amount) };
  };
  const stated: [Asset, number][] = [...from.cards, ["dust", from.dust]];
  const moves = stated.map((stack) => bring(...stack)).filter(({ amount }) => amount > 0);
  const tallies = COUNTERS.map((name): Tally => [player, name, raise(name, from[name])]);
  const discoveries = [...from.cards.keys()]
    .filter((asset) => !known.discovered.has(asset))
    .map((asset) => ({ player, asset, at: from.foundAt.get(asset) }));
  const { paid, due } = planRewards(catalog, from, known, imported);

  const moved = (kind: string) =>
    sum(moves.filter(({ asset }) => asset.startsWith(kind)).map(({ amount }) => amount));
  const hasChanged = [...imported].some(([key, amount]) => known.imported.get(key) !== amount);
  return {
    ...{ player, discoveries, tallies, paid, due },
    operations: moves.length > 0 ? [{ kind: "import", actor, player, moves }] : [],
    imported: hasChanged ? imported : undefined,
    totals: {
      players: 1,
      newPlayers: known.isRegistered ? 0 : 1,
      discoveries: discoveries.filter(({ asset }) => asset.startsWith("card:")).length,
      copies: moved("card:"),
      holos: moved("holo:"),
      dust: moved("dust"),
      rewardsMarked: paid.length,
      rewardsDue: due.length,
      alreadyImported: sum([...from.cards.values()]) - moved("card:") - moved("holo:"),
      lower: stated.filter(([key, amount]) => amount > 0 && amount < (imported.get(key) ?? 0))
        .length,
    },
  };
}
