import type { Game } from "@/module-kit/bridge";
import type { MeterJournal } from "./journal";
import { nextBatch, noteAbsent } from "./notes";
import type { Outbox } from "./outbox";

/**
 * Returns the function that moves the game's notes to the outbox. The game forgets a batch only
 * once it is on the bridge's disk, and a note that is read twice is known by its number.
 */
export function createCollector(journal: MeterJournal, outbox: Outbox, now = () => new Date()) {
  let doneId: number | undefined;

  return async (game: Game, online: string[]): Promise<void> => {
    const { state } = journal;
    for (const name of state.names) if (!online.includes(name)) await noteAbsent(game, name);
    state.names = online;
    while (!outbox.isFull()) {
      const batch = await nextBatch(game, doneId);
      if (!batch || batch.id === doneId) return;
      outbox.add(
        batch.notes.filter((note) => note !== null),
        now(),
      );
      await journal.save();
      doneId = batch.id;
      if (batch.isLast) return;
    }
  };
}
