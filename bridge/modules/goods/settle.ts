import { isOn, keepDoing, removeFrom, warn, type Game } from "@/module-kit/bridge";
import type { Deposit, Move } from "./journal";
import { judge } from "./judge";
import { reportClaims, reportDeposits, type Judged } from "./report";
import { removeGuard } from "./run-move";
import type { Goods } from "./session";
import { msUntilSave, saveForAll, type Save } from "./shared-save";
import { hasTakenStacks, strikeOut } from "./world/ledger";
import { isReceipt, receiptOf, removeReceipt } from "./world/moves";
import { openWorld, type World } from "./world/world";

/** A move goes to staff once this many saves have left out its player. */
const MOST_MISSED_SAVES = 3;
const PLAYERS_UNSAVED =
  "The game saves the world but not a player's file, so goods went to staff. See its log.";

/** What is known on one connection to the game. */
interface Sitting {
  world: World;
  /** The moves that wait only for the site. */
  judged: Map<Move, Judged>;
  missedSaves: WeakMap<Move, number>;
  /** Whether the world's ledger has deposits from before this connection. */
  hasLeftovers: boolean;
}

/** Removes the receipts of past moves, which stay on a player who left too soon to be rid of them. */
async function removeOldReceipts(goods: Goods, game: Game, player: string, tags: Set<string>) {
  if (!goods.caughtUp.has(player)) return;
  const open = new Set(goods.journal.state.moves.map(({ id }) => receiptOf(id)));
  for (const tag of tags) if (isReceipt(tag) && !open.has(tag)) await removeReceipt(game, tag);
}

async function judgeAll(goods: Goods, sitting: Sitting, save: Save): Promise<void> {
  const { world, judged, missedSaves } = sitting;
  const open = save.moves.filter((move) => !judged.has(move));
  let hasGivenUp = false;
  for (const player of new Set(open.map((move) => move.player))) {
    const own = open.filter((move) => move.player === player);
    const { findings, tags } = await judge(world, save, player, own);
    for (const [move, finding] of findings) {
      const missed = (missedSaves.get(move) ?? 0) + 1;
      if (finding === "unsaved" && missed < MOST_MISSED_SAVES) missedSaves.set(move, missed);
      else judged.set(move, { move, finding, mark: save.mark });
      hasGivenUp ||= finding === "unsaved" && judged.has(move);
    }
    await removeOldReceipts(goods, world.game, player, tags);
  }
  warn(goods.bridge, "goods_players_unsaved", hasGivenUp && PLAYERS_UNSAVED);
}

/** Forgets moves that the site has heard of: first in the journal, then in the world. */
async function forget({ journal }: Goods, { world: { game }, judged }: Sitting, done: Judged[]) {
  const moves = done.map(({ move }) => move);
  removeFrom(journal.state.moves, ...moves);
  for (const move of moves) judged.delete(move);
  await journal.save();
  for (const { kind, id, guard } of moves) {
    if (kind === "deposit") await strikeOut(game, id);
    await removeReceipt(game, receiptOf(id));
    if (guard) await removeGuard(game, guard);
  }
}

const isDeposit = (judged: Judged): judged is Judged<Deposit> => judged.move.kind === "deposit";

async function reportAll(goods: Goods, sitting: Sitting): Promise<void> {
  const { game } = sitting.world;
  const waiting = () => [...sitting.judged.values()];
  const claims = waiting().filter((one) => !isDeposit(one));
  if (claims.length > 0) await reportClaims(goods.bridge, game, claims);
  await forget(goods, sitting, claims);
  while (sitting.judged.size > 0)
    await forget(
      goods,
      sitting,
      await reportDeposits(goods.bridge, game, waiting().filter(isDeposit)),
    );
}

async function sit({ bridge, journal }: Goods): Promise<Sitting | undefined> {
  const { game, host } = bridge;
  const hasWork = journal.state.moves.length > 0 || isOn(bridge, "goods");
  if (!game || !host.server || !hasWork) return undefined;
  const world = await openWorld(game, host.server);
  const hasLeftovers = await hasTakenStacks(game);
  return { world, hasLeftovers, judged: new Map(), missedSaves: new WeakMap() };
}

const needsSave = ({ journal, awaitingSave, saveTrouble }: Goods, sitting: Sitting) =>
  sitting.hasLeftovers ||
  saveTrouble !== undefined ||
  awaitingSave.length > 0 ||
  journal.state.moves.some((move) => !sitting.judged.has(move));

async function saveAndJudge(goods: Goods, sitting: Sitting): Promise<void> {
  // The need is checked again in turn, because the move that was under way may have been refused.
  const save = await goods.inTurn(async () =>
    needsSave(goods, sitting) ? saveForAll(goods, sitting.world) : undefined,
  );
  if (!save) return;
  sitting.hasLeftovers = false;
  await judgeAll(goods, sitting, save);
}

/**
 * Saves the world when something waits for it, and then tells the site what became of each move.
 * It needs neither the data pack nor the site's permission, and goes on while the module is off.
 */
export async function keepSettling(goods: Goods): Promise<void> {
  const { bridge, bell } = goods;
  let sitting: Sitting | undefined;
  bridge.saves.remember(goods.journal.state.savedAtMs);
  bridge.saves.leaders.add(() => sitting !== undefined && needsSave(goods, sitting));
  await keepDoing(bridge, "settling goods", async () => {
    if (!sitting || sitting.world.game !== bridge.game) sitting = await sit(goods);
    if (sitting && needsSave(goods, sitting) && msUntilSave(goods) === 0)
      await saveAndJudge(goods, sitting);
    if (sitting) await reportAll(goods, sitting);
    const dueMs = sitting && needsSave(goods, sitting) ? msUntilSave(goods) : Infinity;
    await bell.wait(Math.min(dueMs, bridge.timing.pollMs), bridge.stopping);
  });
  for (const tell of goods.awaitingSave.splice(0)) tell(false);
}
