import { MAX_PLAYERS_READ, MAX_READINGS } from "@/lib/modules/skyblock/activity/protocol";
import type { Reading, Rises } from "@/lib/modules/skyblock/activity/protocol";
import { MAX_INT } from "@/lib/modules/skyblock/protocol";
import { MINUTE_MS, sum } from "@/module-kit/shared";
import type { MeterState, Waiting } from "./journal";
import type { Note } from "./notes";
import { statisticOf } from "./statistics";

/** These are numbers of counts, each of one statistic of one player, and of about 30 bytes. */
const MAX_PER_REQUEST = 10_000;
export const MAX_WAITING = 200_000;

/** A crash can bring back the notes of a visit, so the latest visits are remembered. */
const MAX_VISITS = 2000;

const sizeOf = ({ players }: Waiting) =>
  sum(Object.values(players).map((counts) => Object.keys(counts).length));

const minuteOf = (at: string | Date) => Math.floor(new Date(at).getTime() / MINUTE_MS);

function risesOf(counts: Record<string, number>): Rises {
  const rises: Rises = {};
  for (const [name, count] of Object.entries(counts)) {
    const found = statisticOf(name);
    if (found) (rises[found.statistic] ??= {})[found.id] = count;
  }
  return rises;
}

/** The readings that wait for the site, oldest first. The caller saves `state`. */
export function createOutbox(state: Pick<MeterState, "readings" | "visits">) {
  const { readings, visits } = state;
  /** The only reading that may still grow. The site may have any other, and ignores a repeated id. */
  let open: Waiting | undefined;

  /** Whether the note is new. The notes of one visit come in order. */
  function admit({ uuid, visit, number }: Note): boolean {
    const key = `${uuid.slice(-8)} ${visit}`;
    if (number <= (visits[key] ?? 0)) return false;
    // Deleting it first moves the visit to the end, with the latest.
    Reflect.deleteProperty(visits, key);
    visits[key] = number;
    return true;
  }

  function readingFor(now: Date): Waiting {
    const hasRoom = (reading: Waiting) =>
      Object.keys(reading.players).length < MAX_PLAYERS_READ && sizeOf(reading) < MAX_PER_REQUEST;
    if (open && minuteOf(open.at) === minuteOf(now) && hasRoom(open)) return open;
    open = { id: `meter:${crypto.randomUUID()}`, at: now.toISOString(), players: {} };
    readings.push(open);
    return open;
  }

  return {
    add(notes: Note[], now: Date): void {
      for (const { uuid, rises } of notes.filter(admit)) {
        const counts = (readingFor(now).players[uuid] ??= {});
        for (const [name, count] of Object.entries(rises))
          counts[name] = Math.min((counts[name] ?? 0) + count, MAX_INT);
      }
      for (const key of Object.keys(visits).slice(0, -MAX_VISITS))
        Reflect.deleteProperty(visits, key);
    },

    isFull: (): boolean => sum(readings.map(sizeOf)) >= MAX_WAITING,

    /** The oldest readings, as many as one request takes. They stay until `remove`, and never change. */
    take(most = MAX_READINGS): Reading[] {
      let size = 0;
      const taken = readings
        .slice(0, most)
        .filter((reading, index) => (size += sizeOf(reading)) <= MAX_PER_REQUEST || index === 0);
      if (open && taken.includes(open)) open = undefined;
      return taken.map(({ id, at, players }) => ({
        ...{ id, at },
        players: Object.entries(players).map(([uuid, counts]) => ({
          uuid,
          rises: risesOf(counts),
        })),
      }));
    },

    remove: (taken: Reading[]): void => void readings.splice(0, taken.length),
  };
}

export type Outbox = ReturnType<typeof createOutbox>;
