import { z } from "zod";
import { REALMS } from "@/lib/modules/skyblock/world/realms";
import { openModuleState, placeField, type Bridge } from "@/module-kit/bridge";

const FORMAT = 1;

/** An island's blocks in one realm, from before the first is placed until a saved file has them. */
const build = z.object({
  island: z.int(),
  realm: z.enum(REALMS),
  /** What the world's mark of the cell must say. If it does not, a crash has lost the work. */
  mark: z.string(),
  /** Whether every block has been placed. Only then may players come. */
  isLaid: z.boolean(),
  hasChest: z.boolean(),
  /**
   * Once the chest has stood: a hash of the saved file of each player who may have opened it. Null
   * if what they took may be anywhere.
   */
  playerFiles: z.record(z.string(), z.string()).nullable().optional(),
});

/** A trip is written before the teleport, and stays until the site no longer lists it. */
const trip = z.object({
  id: z.int(),
  player: z.string(),
  /** Absent while the trip is being made, and so if a crash has cut it short. */
  result: z.enum(["done", "offline", "failed"]).optional(),
});

/** What a player had in the server's own worlds. */
const origin = z.object({
  stood: placeField.nullable(),
  /** Set while they respawn on an island. `before` is null if they had no respawn point. */
  spawn: z.object({ island: z.int(), before: placeField.nullable() }).optional(),
});

const schema = z.object({
  format: z.literal(FORMAT),
  builds: z.array(build),
  trips: z.array(trip),
  /** By UUID. */
  origins: z.record(z.string(), origin),
  /** Whether SkyBlock has effects in the game to undo, if it stops running here. */
  hasHosted: z.boolean(),
});

export type Build = z.output<typeof build>;
export type Journal = Awaited<ReturnType<typeof openJournal>>;

export const openJournal = (bridge: Bridge) =>
  openModuleState(bridge, "skyblock", schema, {
    ...{ format: FORMAT, hasHosted: false },
    ...{ builds: [], trips: [], origins: {} },
  });
