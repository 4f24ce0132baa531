import type { IslandScan } from "@/lib/modules/skyblock/protocol";

/** The route takes 20 scans. A smaller request holds the site's lock for less time. */
const MAX_SCANS = 20;
const MAX_CHARACTERS = 800_000;

/** Gathers scans into requests. `onSent` is called once the site has a scan, and never otherwise. */
export function createOutbox(send: (scans: IslandScan[]) => Promise<void>) {
  let waiting: { scan: IslandScan; onSent: () => void }[] = [];
  let characters = 0;

  async function flush(): Promise<void> {
    const batch = waiting;
    [waiting, characters] = [[], 0];
    if (batch.length > 0) await send(batch.map(({ scan }) => scan));
    for (const { onSent } of batch) onSent();
  }

  async function add(scan: IslandScan, onSent: () => void): Promise<void> {
    const { length } = JSON.stringify(scan);
    if (waiting.length === MAX_SCANS || characters + length > MAX_CHARACTERS) await flush();
    waiting.push({ scan, onSent });
    characters += length;
  }

  return { add, flush };
}

export type Outbox = ReturnType<typeof createOutbox>;
