import { randomInt } from "node:crypto";
import { z } from "zod";
import { outcome } from "@/lib/contracts/protocol/deliveries";
import { errorMessage, OperatorError } from "@/lib/platform/base/operator-error";
import { readJson, type ServerFiles } from "./files";
import { createQueue } from "./pacing";

export const STATE_DIR = "classeur";
export const JOURNAL_FILE = `${STATE_DIR}/journal.json`;
const FORMAT = 1;

const player = z.object({ uuid: z.string(), name: z.string() });

const deposit = z.object({
  /** This id is also the deposit's idempotency key. */
  id: z.string(),
  player: z.string(),
  withdrawal: z.string(),
  amount: z.int(),
  /** The item's name, for the message. */
  label: z.string(),
  /** Set if a pack is deposited only to be opened. The player is not told of that deposit. */
  quiet: z.boolean(),
  uncertain: z.boolean().optional(),
});

/**
 * A command under way, saved before it is sent. `guard` names the score that tells whether it ran.
 */
const attempt = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("delivery"), guard: z.string(), claim: z.string() }),
  z.object({ kind: z.literal("deposit"), guard: z.string(), deposit }),
  z.object({ kind: z.literal("unguarded"), claim: z.string() }),
]);

const place = z.object({ dimension: z.string(), gameMode: z.int() });

/** `indirect` and `spawner` are set only when the data pack has said so. */
const kill = place.extend({
  mob: z.string(),
  indirect: z.literal(true).optional(),
  spawner: z.literal(true).optional(),
});

/**
 * A join, or a number of kills of one mob in one place. It is sent as events with the ids
 * `<id>:<n>`. Those with n from `sent` up to `count` have yet to be sent. Several sightings may
 * share an `id`, each with its own range of numbers.
 */
const sighting = z.object({
  id: z.string(),
  player,
  kill: kill.optional(),
  sent: z.int(),
  count: z.int(),
});

/** The kill scores that are already counted, by objective. */
export const tally = z.object({ uuid: z.string(), counts: z.record(z.string(), z.int()) });

const contents = z.object({
  format: z.literal(FORMAT),
  /**
   * A random number that lets the site and the world tell this journal from an earlier, lost one.
   */
  id: z.int(),
  /** A copy of the world's mark: a counter that rises after each thing given, taken or run. */
  mark: z.int(),
  attempts: z.array(attempt),
  /** `reports`, `deposits` and `sightings` wait to be sent to the site. `reports` goes in order. */
  reports: z.array(z.union([outcome, z.object({ worldMark: z.int() })])),
  deposits: z.array(deposit),
  sightings: z.array(sighting),
  /**
   * The tallies of the players online, by name. They are in the journal so that a kill's sighting
   * and the tally that counts it are saved in one write.
   */
  tallies: z.array(tally.extend({ name: z.string() })),
  /** What the site refused, kept for a person to read. */
  setAside: z.array(z.object({ why: z.string(), entry: z.unknown() })),
});

type Contents = z.output<typeof contents>;
export type Attempt = z.output<typeof attempt>;
export type Deposit = z.output<typeof deposit>;
export type Place = z.output<typeof place>;
export type Player = z.output<typeof player>;
export type Sighting = z.output<typeof sighting>;

export interface Journal {
  readonly state: Contents;
  /** Returns once `state`, as it is now or later, is on disk. */
  save(): Promise<void>;
}

export function removeFrom<T>(list: T[], ...entries: T[]): void {
  for (const entry of entries) if (list.includes(entry)) list.splice(list.indexOf(entry), 1);
}

async function load(files: ServerFiles): Promise<Contents> {
  const json = await readJson(files, JOURNAL_FILE);
  if (json === null) {
    const lists = { attempts: [], reports: [], deposits: [], sightings: [], tallies: [] };
    return { format: FORMAT, id: randomInt(1, 2 ** 31), mark: 0, ...lists, setAside: [] };
  }
  if (z.object({ format: z.int().gt(FORMAT) }).safeParse(json).success)
    throw new OperatorError(`${JOURNAL_FILE} is from a newer bridge: download the bridge again.`);
  const { data } = contents.safeParse(json);
  if (data) return data;
  throw new OperatorError(
    `${JOURNAL_FILE} is damaged. Move it elsewhere to start a new one: deliveries that were ` +
      "under way then go to staff, and deposits that the site had not received are only in that file.",
  );
}

export async function openJournal(files: ServerFiles): Promise<Journal> {
  const state = await load(files);
  const enqueue = createQueue();
  let written: string | undefined;
  const save = () =>
    enqueue(async () => {
      const text = `${JSON.stringify(state)}\n`;
      if (text === written) return;
      await files.write(JOURNAL_FILE, text).catch((error: unknown) => {
        throw new OperatorError(`${JOURNAL_FILE} cannot be written: ${errorMessage(error)}`);
      });
      written = text;
    });
  await save();
  return { state, save };
}
