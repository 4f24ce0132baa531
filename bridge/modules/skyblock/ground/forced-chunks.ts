// A chunk is noted in command storage before it is force-loaded. The game saves both together, so
// after any crash the notes list just those of its force-loaded chunks that are ours.
import { chunksOver, type Spot } from "@/lib/modules/skyblock/region/positions";
import { CHUNK_SIDE, type Area } from "@/lib/modules/skyblock/world/grid";
import { REALMS } from "@/lib/modules/skyblock/world/realms";
import { createQueue, pause, type Bridge, type Game } from "@/module-kit/bridge";
import { Obstacle } from "./obstacles";
import { runIn, stepInto, type InRealm } from "./plot";

/** It has a namespace of its own, because the game rewrites a whole one at each change. */
const NOTES = "classeur_sky_chunks:forced";
const NOTE = new RegExp(`\\b(${REALMS.join("|")})_(-?\\d+)_(-?\\d+)`, "g");

const noteOf = ({ realm }: InRealm, { x, z }: Spot) => `${realm}_${x}_${z}`;
const cornerOf = ({ x, z }: Spot) => `${x * CHUNK_SIDE} ${z * CHUNK_SIDE}`;

async function release(where: InRealm, chunk: Spot): Promise<void> {
  await runIn(where, `forceload remove ${cornerOf(chunk)}`);
  await where.game.run(`data remove storage ${NOTES} ${noteOf(where, chunk)}`);
}

/** Releases the chunks that an earlier connection has left force-loaded. */
async function releaseLeftovers(game: Game): Promise<void> {
  const notes = await game.ask(`data get storage ${NOTES}`, (reply) =>
    reply.includes("following contents") ? reply : undefined,
  );
  for (const [, name, x, z] of notes.matchAll(NOTE)) {
    const realm = REALMS.find((one) => one === name);
    if (realm) await release({ game, realm }, { x: Number(x), z: Number(z) });
  }
}

interface Holds {
  inTurn: ReturnType<typeof createQueue>;
  /** How many tasks need each chunk that we have force-loaded, by its note. */
  users: Map<string, number>;
  opened: Promise<void>;
}

const holdsByGame = new WeakMap<Game, Holds>();

function holdsOn(game: Game): Holds {
  const known = holdsByGame.get(game);
  if (known) return known;
  const holds = { inTurn: createQueue(), users: new Map(), opened: releaseLeftovers(game) };
  holdsByGame.set(game, holds);
  return holds;
}

/** Once this returns, nothing from before this connection is force-loaded any more. */
export const releaseOldChunks = (game: Game): Promise<void> => holdsOn(game).opened;

export const isForced = ({ game, realm }: InRealm, corner: string): Promise<boolean> =>
  game.ask(game.execute(stepInto(realm), `forceload query ${corner}`), (reply) =>
    reply.includes("marked for force loading") ? !reply.includes(" is not marked") : undefined,
  );

/** Returns false for a chunk that someone else has force-loaded, which must be left as it is. */
async function hold(where: InRealm, chunk: Spot, { users }: Holds): Promise<boolean> {
  const note = noteOf(where, chunk);
  if (!users.has(note)) {
    if (await isForced(where, cornerOf(chunk))) return false;
    await where.game.run(`data modify storage ${NOTES} ${note} set value 1b`);
    await runIn(where, `forceload add ${cornerOf(chunk)}`);
  }
  users.set(note, (users.get(note) ?? 0) + 1);
  return true;
}

async function letGo(where: InRealm, chunk: Spot, { users }: Holds): Promise<void> {
  const note = noteOf(where, chunk);
  const others = (users.get(note) ?? 1) - 1;
  if (others > 0) return void users.set(note, others);
  users.delete(note);
  await release(where, chunk);
}

/**
 * A chunk's blocks load even while an empty server is paused. Its entities come only when the game
 * ticks, and `if loaded` waits for those.
 */
export const LOADED = {
  blocks: (at: string) => `if blocks ${at} ${at} ${at} all`,
  entities: (at: string) => `if loaded ${at}`,
};

export interface Loading {
  area: Area;
  needs: keyof typeof LOADED;
}

async function waitForChunks({ timing, stopping }: Bridge, where: InRealm, loading: Loading) {
  const deadlineMs = performance.now() + timing.replyMs;
  for (const { x, z } of chunksOver(loading.area)) {
    const corner = `${x * CHUNK_SIDE} 0 ${z * CHUNK_SIDE}`;
    const test = `${stepInto(where.realm)} ${LOADED[loading.needs](corner)}`;
    while (!(await where.game.passes(test))) {
      if (stopping.aborted || performance.now() > deadlineMs)
        throw new Obstacle(`The game does not load the chunk at ${corner}.`);
      await pause(timing.pollMs / 4, stopping);
    }
  }
}

/** Keeps an area loaded for as long as `work` takes. */
export async function withChunks<Result>(
  bridge: Bridge,
  where: InRealm,
  loading: Loading,
  work: () => Promise<Result>,
): Promise<Result> {
  const holds = holdsOn(where.game);
  await holds.opened;
  const held: Spot[] = [];
  try {
    for (const chunk of chunksOver(loading.area))
      if (await holds.inTurn(() => hold(where, chunk, holds))) held.push(chunk);
    await waitForChunks(bridge, where, loading);
    return await work();
  } finally {
    for (const chunk of held) await holds.inTurn(() => letGo(where, chunk, holds));
  }
}
