import { MAX_KILOBYTES } from "@/lib/modules/goods/limits";
import { compoundAt, int, NbtError, readSnbt, writeNbt } from "@/module-kit/nbt";
import { callFunction, holds, resultOf } from "./call";
import { emptyBarrel, unpack } from "./parcel";
import { readStorage } from "./saved-files";
import type { Workshop } from "./workshop";

/** A stack that was copied from a player's slot to a desk. The player still has it. */
export interface Copy {
  desk: string;
  id: string;
  player: string;
  slot: number;
}

/** The largest stack that goods.yml can allow, and room for the rest of the desk's file. */
const MAX_DESK_BYTES = (MAX_KILOBYTES + 1) * 1024;

const PLAIN = /^\{(?:count: (\d\d?), id: "([\w:./-]+)"|id: "([\w:./-]+)", count: (\d\d?))\}$/;

const placeOf = ({ desk, id }: Copy) => `storage ${desk} copies.${id}.stack`;

export async function makeCopy({ game }: Workshop, { player, ...values }: Copy) {
  return resultOf(await callFunction(game, { name: "copy", steps: `as ${player}`, values }));
}

export const forgetCopy = ({ game }: Workshop, { desk, id }: Copy) =>
  game.run(`data remove storage ${desk} copies.${id}`);

export const clearDesks = ({ game, atBarrel: steps }: Workshop) =>
  callFunction(game, { name: "clear_desks", steps });

/**
 * Works out a copy's bytes from what the game prints. The game cuts long lists short, and RCON can
 * spoil characters, so they are only a guess unless `isPlain`: see `rehearse`.
 */
export async function guessBytes({ game }: Workshop, copy: Copy) {
  const reply = await game.run(`data get ${placeOf(copy)}`);
  const printed = reply.slice(reply.indexOf("{")).trim();
  const plain = PLAIN.exec(printed);
  const [id, count] = [plain?.[2] ?? plain?.[3], Number(plain?.[1] ?? plain?.[4])];
  if (id && (await holds(game, `if data ${placeOf(copy)}{id:"${id}",count:${count}}`)))
    return { bytes: await writeNbt({ id, count: int(count) }), isPlain: true };
  if (printed.includes("<...>")) return undefined;
  try {
    return { bytes: await writeNbt(readSnbt(printed)), isPlain: false };
  } catch {
    return undefined;
  }
}

/** A copy's bytes, once the world has been saved. */
export async function readCopy(workshop: Workshop, { desk, id }: Copy) {
  try {
    const saved = await readStorage(workshop, desk, { maxBytes: MAX_DESK_BYTES, expected: id });
    return saved && compoundAt(saved.contents, "copies", id, "stack");
  } catch (error) {
    if (error instanceof NbtError) return "too_large";
    throw error;
  }
}

/**
 * Sends bytes to the barrel, as a claim would. The game then says whether they are exactly the copy,
 * and whether it would give the stack back unchanged.
 */
export async function rehearse(workshop: Workshop, { desk, id }: Copy, bytes: Uint8Array) {
  const { game, atBarrel: steps, dataVersion } = workshop;
  const { parcel, result } = await unpack(workshop, { bytes, dataVersion });
  if (result === "failed") return result;
  const values = { desk, id, parcel };
  const match = resultOf(await callFunction(game, { name: "matches_copy", steps, values }));
  await emptyBarrel(workshop);
  if (match !== "done") return "inexact";
  return result === "done" ? "exact" : "would_change";
}
