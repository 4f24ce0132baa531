import { z } from "zod";
import { findPlayers, scoresOfName, withoutColors, type Game } from "@/module-kit/bridge";
import {
  BATCH_SIZE,
  METER_SCORES,
  METER_STORAGE,
  PRESENT,
  STATISTIC_PREFIX,
} from "../pack/meter-names";
import { idOf } from "../pack/names";
import { write } from "../storage";

const part = z.int32();
const note = z
  .object({
    ...{ a: part, b: part, c: part, d: part, visit: part, number: part },
    rises: z.record(z.string(), z.int32().min(1)),
  })
  .transform(({ a, b, c, d, ...rest }) => ({
    ...rest,
    uuid: [a, b, c, d]
      .map((quarter) => (quarter >>> 0).toString(16).padStart(8, "0"))
      .join("")
      .replace(/^(.{8})(.{4})(.{4})(.{4})/, "$1-$2-$3-$4-"),
  }));

/** What one player's statistics gained, by their names in the pack. */
export type Note = z.output<typeof note>;

// A note that someone has edited is passed over, so that it holds up no other.
const batch = z.object({ id: part, notes: z.array(note.nullable().catch(null)) });

/** A batch holds only compounds, lists and integers, so quoting its keys makes it JSON. */
export function readBatch(reply: string): z.output<typeof batch> | undefined {
  const text = withoutColors(reply);
  const printed = text.slice(text.indexOf("{"), text.lastIndexOf("}") + 1);
  try {
    return batch.parse(JSON.parse(printed.replace(/(?<=[{ ])([\w.+-]+): /g, '"$1": ')));
  } catch {
    return undefined;
  }
}

const STORED = `storage ${METER_STORAGE}`;
const READING = `data get ${STORED} batch`;

/**
 * Lets the game forget the batch with this id, and returns the one that it then holds. After a crash
 * or a lost reply that is not a new one, and more may wait behind it. The command is safe to repeat,
 * and is not echoed to operators.
 */
export async function nextBatch(game: Game, doneId: number | undefined) {
  const isDone =
    doneId === undefined
      ? `unless data ${STORED} batch`
      : `if data ${STORED} {batch:{id:${doneId}}}`;
  const asking = game.execute(`${isDone} if function ${idOf("meter/next_batch")}`, READING);
  const made = readBatch(await game.run(asking));
  if (made) return { ...made, isLast: made.notes.length < BATCH_SIZE };
  const held = await game.ask(READING, (reply) =>
    reply.includes("Found no elements") ? null : readBatch(reply),
  );
  return held && { ...held, isLast: false };
}

/** The game cannot parse every name. Another one's work waits until its player next joins. */
const PLAIN_NAME = /^[\w.+-]+$/;

/** Has the pack make a note of what a player did in their last seconds online. It is safe to repeat. */
export async function noteAbsent(game: Game, holder: string): Promise<void> {
  if (!PLAIN_NAME.test(holder)) return;
  const scores = await scoresOfName(game, holder);
  if (scores.get(METER_SCORES.counted) !== 1) return;
  const entries = [...scores.keys()]
    .filter((objective) => objective.startsWith(STATISTIC_PREFIX))
    .map((objective) => `{holder:"${holder}",name:"${objective.slice(STATISTIC_PREFIX.length)}"}`);
  if (entries.length === 0) return;
  // An entry that is appended twice does no harm, since its first reading resets the score.
  await write(game, `data modify ${STORED} absent set value []`);
  for (const entry of entries)
    await write(game, `data modify ${STORED} absent append value ${entry}`);
  await game.run(`function ${idOf("meter/read_absent")} {holder:"${holder}"}`);
}

/** Has the pack read everyone who is in the sky, without waiting for their turn. */
export async function notePresent(game: Game): Promise<void> {
  const { counted, away } = METER_SCORES;
  for (const uuid of await findPlayers(game, `@a[scores={${counted}=1,${away}=${PRESENT}}]`, ""))
    await game.run(game.as(uuid, `function ${idOf("meter/read")}`));
}
