import { requireCurrentIds } from "@/lib/content/config/versions";
import { isMoneyKind } from "@/lib/contracts/protocol/money";
import { loadDiscovered } from "@/lib/core/binder/queries";
import { recordDiscoveries, type Discovery } from "@/lib/core/binder/record-discoveries";
import type { Turn } from "@/lib/core/ledger/command";
import { post } from "@/lib/core/ledger/post";
import type { Move, Operation } from "@/lib/core/ledger/rules";
import { lockPlayers } from "@/lib/core/players/lock-players";
import { cardAsset, splitCard } from "@/lib/platform/base/asset";
import { distinct } from "@/lib/platform/base/lists";
import { findDeclared } from "@/lib/platform/base/manifests";
import { together } from "@/lib/platform/db/pipeline";
import { pluginInCharge } from "@/lib/platform/db/site-mode";
import { crossedGoals, reachedGoals } from "./achievements";
import { activitiesOf, discoveryActivities, talliesOf, type Activity } from "./activities";
import { addTallies } from "./counters";
import { advanceObjectives, dueObjectives, playersWithProgress } from "./objectives";
import { claimRewards, type Earning } from "./pay-rewards";
import { currentPeriods } from "./periods";

export interface Settlement {
  operationIds: number[];
  discoveries: Discovery[];
}

/** A holo copy also discovers the plain card. */
function cardsGained({ to, asset, amount }: Move): Discovery[] {
  const card = splitCard(asset);
  if (to.place !== "vault" || !card || amount === 0) return [];
  const assets = new Set([asset, cardAsset(card.cardId, false)]);
  return [...assets].map((gained) => ({ player: to.player, asset: gained }));
}

async function goalsCrossed(
  { tx, catalog }: Turn,
  discoveries: readonly Discovery[],
): Promise<Earning[]> {
  const discovered = await loadDiscovered(tx, distinct(discoveries.map(({ player }) => player)));
  return [...discovered].flatMap(([player, after]) => {
    const before = new Map(after);
    for (const found of discoveries) if (found.player === player) before.delete(found.asset);
    return crossedGoals(catalog, before, after).map((goal) => ({ ...goal, player }));
  });
}

/**
 * Claims and pays rewards. A reward may hold a card that earns another reward. The recursion ends
 * because each reward is claimed only once.
 */
async function reward(turn: Turn, earnings: readonly Earning[]): Promise<void> {
  const payments = await claimRewards(turn, earnings);
  if (payments.length > 0) await settle(turn, payments);
}

/**
 * Whether the operation only finishes something begun before the site started to mirror a plugin.
 * Mirror mode allows these, since refusing one would lose an item.
 */
const windsDown = ({ kind, moves }: Operation): boolean =>
  kind === "return" ||
  kind === "deposit" ||
  isMoneyKind(kind) ||
  findDeclared("operationKinds", kind)?.traits.windsDown === true ||
  (kind === "withdrawal" && moves.every(({ from }) => from.place === "escrow"));

async function admit({ tx, catalog }: Turn, operations: readonly Operation[]) {
  const { mirroring } = await requireCurrentIds(tx, catalog);
  if (mirroring && !operations.every(windsDown)) throw pluginInCharge();
  return { mirroring };
}

/**
 * Posts operations to the ledger. The linter enforces that commands use this and not `post`. It
 * also records the discoveries, objectives and rewards that follow, in the same transaction.
 * `kills` advance objectives without moving anything. The players must be locked.
 */
export async function settle(
  turn: Turn,
  operations: readonly Operation[],
  kills: readonly Activity[] = [],
): Promise<Settlement> {
  const { tx, catalog, now } = turn;
  const gained = operations.flatMap((operation) => operation.moves.flatMap(cardsGained));
  const tallies = operations.flatMap((operation) => talliesOf(catalog, operation));
  const [{ mirroring }, operationIds, discoveries] = await together(
    tx,
    admit(turn, operations),
    post(tx, operations, now),
    recordDiscoveries(tx, gained, now),
    addTallies(turn, tallies),
  );
  if (mirroring) return { operationIds, discoveries };

  const activities = [
    ...kills,
    ...operations.flatMap((operation) => activitiesOf(catalog, operation)),
    ...discoveryActivities(catalog, operations, discoveries),
  ];
  const earnings = await together(
    tx,
    goalsCrossed(turn, discoveries),
    advanceObjectives(turn, activities),
  );
  await reward(turn, earnings.flat());
  return { operationIds, discoveries };
}

export async function settleOne(turn: Turn, operation: Operation) {
  const { operationIds, ...outcome } = await settle(turn, [operation]);
  return { ...outcome, operation: operationIds[0] ?? 0 };
}

/** Pays the retroactive rewards that players have reached but never got. They must be locked. */
export async function catchUp(turn: Turn, players: readonly string[]): Promise<void> {
  if (players.length === 0) return;
  const [{ mirroring }, discovered, objectives] = await together(
    turn.tx,
    requireCurrentIds(turn.tx, turn.catalog),
    loadDiscovered(turn.tx, distinct(players)),
    dueObjectives(turn, distinct(players)),
  );
  if (mirroring) return;
  const earnings = [...discovered].flatMap(([player, holdings]) =>
    reachedGoals(turn.catalog, holdings)
      .filter((goal) => goal.retroactive)
      .map((goal) => ({ ...goal, player })),
  );
  await reward(turn, [...earnings, ...objectives]);
}

/** Pays every player whose progress already meets the amount of an objective that was lowered. */
export async function payDueObjectives(turn: Turn): Promise<void> {
  const { tx, catalog, now } = turn;
  const due = await dueObjectives(
    turn,
    await playersWithProgress(tx, currentPeriods(catalog, now)),
  );
  if (due.length === 0) return;
  await lockPlayers(tx, distinct(due.map(({ player }) => player)));
  await reward(turn, due);
}
