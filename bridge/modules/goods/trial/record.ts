import { randomUUID } from "node:crypto";
import { z } from "zod";
import { readJson, STATE_DIR, type ServerFiles } from "@/module-kit/bridge";
import { WORLD_ID_FILE, type World } from "../world/world";

// `bridge check` writes this file, and the running bridge reads it.

const FILE = `${STATE_DIR}/modules/goods-trial.json`;
const FORMAT = 1;

const record = z.object({
  format: z.literal(FORMAT),
  worldId: z.string(),
  dataVersion: z.int(),
  isPaper: z.boolean(),
  hasPassed: z.boolean(),
});

/** It also gives the world an id, so that the record never vouches for another server. */
export async function recordTrial(state: ServerFiles, world: World, hasPassed: boolean) {
  const { game, files, folder, dataVersion, id: worldId = randomUUID() } = world;
  if (world.id === undefined) await files.write(`${folder}/${WORLD_ID_FILE}`, `${worldId}\n`);
  const trial = { format: FORMAT, worldId, dataVersion, isPaper: game.dialect.isPaper, hasPassed };
  await state.write(FILE, `${JSON.stringify(trial)}\n`);
}

/** "lapsed" means that this server passed, and has since changed its version or its software. */
export async function standingOfTrial(state: ServerFiles, { id, game, dataVersion }: World) {
  const { data } = record.safeParse(await readJson(state, FILE));
  if (!data || data.worldId !== id) return "untried";
  if (data.dataVersion === dataVersion && data.isPaper === game.dialect.isPaper)
    return data.hasPassed ? "passed" : "failed";
  return data.hasPassed ? "lapsed" : "untried";
}
