import { raiseMark, readVerdict, warn } from "@/module-kit/bridge";
import type { Move } from "./journal";
import type { Goods } from "./session";
import { OBJECTIVE } from "./world/functions";
import { takenStacksIn } from "./world/ledger";
import { SaveFailed, saveWorld } from "./world/save";
import type { World } from "./world/world";

/** A save that has worked. */
export interface Save {
  /** The moves that it came after. None of their commands can still run. */
  moves: Move[];
  /** The world's mark. A world that has a lower one is from before these moves. */
  mark: number;
  /** The deposits that the world's ledger knows of. */
  taken: Set<string>;
}

export function msUntilSave({ journal: { state }, bridge: { saves } }: Goods): number {
  // Another module is about to have the world saved, and that one save can serve goods too.
  if (saves.due.size > 0) return 0;
  const [intervalMs, elapsedMs] = [state.saveSeconds * 1000, Date.now() - state.savedAtMs];
  // The clock may have been set back.
  return Math.max(elapsedMs < 0 ? 0 : intervalMs - elapsedMs, saves.msUntil(state.saveSeconds));
}

/** Waits for the next save, and says whether it worked. */
export function nextSave({ awaitingSave, bell, bridge }: Goods): Promise<boolean> {
  if (bridge.stopping.aborted) return Promise.resolve(false);
  bell.ring();
  return new Promise((resolve) => awaitingSave.push(resolve));
}

/** Puts back in the journal the deposits that only the world remembers. */
async function recoverDeposits({ journal }: Goods, ledger: Buffer): Promise<Set<string>> {
  const { moves } = journal.state;
  const known = new Set(moves.map(({ id }) => id));
  const stacks = await takenStacksIn(ledger);
  for (const { bytes, ...stack } of stacks.filter(({ id }) => !known.has(id)))
    moves.push({ kind: "deposit", ...stack, nbt: bytes.toString("base64") });
  return new Set(stacks.map(({ id }) => id));
}

async function save(goods: Goods, world: World): Promise<Save> {
  const { bridge, journal } = goods;
  const { game } = world;
  for (const move of journal.state.moves)
    if (move.guard) move.verdict ??= await readVerdict(game, move.guard, OBJECTIVE);
  const mark = await bridge.queues.custody(() => raiseMark(bridge, game));
  journal.state.savedAtMs = Date.now();
  await journal.save();
  // The wait starts when the save ends, so that a slow save leaves the game time to run.
  const ledger = await saveWorld(world, () => bridge.saves.run(game)).finally(
    () => (journal.state.savedAtMs = Date.now()),
  );
  const taken = await recoverDeposits(goods, ledger);
  return { moves: [...journal.state.moves], mark, taken };
}

/** Saves the world once, for everything that waits. Call this in turn. Undefined if it failed. */
export async function saveForAll(goods: Goods, world: World): Promise<Save | undefined> {
  const waiting = goods.awaitingSave.splice(0);
  let saved: Save | undefined;
  try {
    saved = await save(goods, world);
    goods.saveTrouble = undefined;
  } catch (error) {
    if (!(error instanceof SaveFailed)) throw error;
    goods.saveTrouble = `${error.message} Check its log, and the free space on its disk.`;
  } finally {
    for (const tell of waiting) tell(saved !== undefined);
  }
  warn(goods.bridge, "goods_save", goods.saveTrouble ?? false);
  return saved;
}
