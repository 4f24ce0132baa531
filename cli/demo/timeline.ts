/** Waits until every other story has been played up to this long ago. */
export type Until = (agoMs: number) => Promise<void>;

/**
 * Plays several stories of the past as one, a step at a time and oldest first. Logs and histories
 * are in the order in which things were recorded, so their dates would otherwise jump back and forth.
 * Of two steps at the same time, that of the earlier story in the list goes first.
 */
export async function playInOrder(stories: ((until: Until) => Promise<void>)[]): Promise<void> {
  const waiting = new Map<number, { agoMs: number; resume: () => void }>();

  function resumeOldest(): void {
    const [oldest] = [...waiting].sort(([a, x], [b, y]) => y.agoMs - x.agoMs || a - b);
    if (!oldest) return;
    waiting.delete(oldest[0]);
    oldest[1].resume();
  }

  const park = (index: number, agoMs: number) =>
    new Promise<void>((resume) => waiting.set(index, { agoMs, resume }));

  const playing = stories.map(async (story, index) => {
    await park(index, Infinity);
    await story((agoMs) => {
      const resumed = park(index, agoMs);
      resumeOldest();
      return resumed;
    });
    resumeOldest();
  });
  resumeOldest();
  await Promise.all(playing);
}
